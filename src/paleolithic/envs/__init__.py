"""Adapters for research libraries, each an optional extra: `pettingzoo` and `openspiel`."""
