"""Who may open what: tokens, links, phones and seats."""
