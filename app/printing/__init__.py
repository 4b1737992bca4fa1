"""The pages that go onto paper, as HTML."""
