"""Start-up in the browser, and the app on a Flet page."""
