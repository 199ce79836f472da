"""Classes: pupils who join with one code, what the teacher gives them, and how they get on."""
