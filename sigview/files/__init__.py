"""Tables in and out, and .sigview documents. No Qt."""
