"""Solo Centim under the default rules, solved exactly. docs/solver.md explains the method."""
