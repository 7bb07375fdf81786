"""The game as the whole table sees it: turns, tricks, counts, places and scores.

Everything here is pure, and total: an irregular action gets a finding and still has a next state. What hidden hands
must have held is the referee's business.
"""
