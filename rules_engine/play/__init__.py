"""YAML to typed examples, with line numbers, and the playing of them. Needs PyYAML and nothing else."""
