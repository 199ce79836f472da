"""Solo Centim under the default rules, solved exactly. docs/bots.md explains the method."""
