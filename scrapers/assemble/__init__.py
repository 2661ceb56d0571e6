"""From any mix of tables to one season."""
