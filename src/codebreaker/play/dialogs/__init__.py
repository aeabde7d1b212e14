"""The modes that float over another."""
