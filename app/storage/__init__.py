"""What is kept on the device, as small text records. docs/formats.md describes them."""
