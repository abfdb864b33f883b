"""Progress, and its pages."""
