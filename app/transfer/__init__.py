"""Moving data between devices with no network: codes, and backup files."""
