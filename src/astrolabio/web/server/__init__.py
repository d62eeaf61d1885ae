"""The process that serves the site: settings, middleware, streams and uvicorn."""
