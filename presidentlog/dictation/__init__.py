"""Finds the actions that sound most like what a phone's dictation wrote. A person sees them before they are stored."""
