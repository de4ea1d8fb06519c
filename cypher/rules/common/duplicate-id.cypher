// rule: duplicate-id
// expects: An id is declared once.
// why: A reference to it could mean either. Stemma uses the first.
// remedy: Give one of them another id, or remove it if it is a copy.
