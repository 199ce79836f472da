"""Classes: their pupils, what they are given to do, and what each screen shows of them."""
