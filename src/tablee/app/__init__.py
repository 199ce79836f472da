"""Every use of the product, as plain typed calls: who may do what, what is stored, who hears of it.

`operations` lists the calls. An edition makes one `App`, and translates its own messages to them.
"""
