"""The events that befall the ship. Each is a card of the content: choices, a trial, and effects."""
