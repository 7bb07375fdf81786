"""The referee: what hidden hands must have held, and what that proves.

It is sound: it never accuses where some choice of the unknown cards makes the record legal.
"""
