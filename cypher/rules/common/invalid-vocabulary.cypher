// rule: invalid-vocabulary
// expects: A coded field holds one of its format's values.
// why: Rules and readers go by the exact value, so another one is silently taken for none.
// remedy: Use one of the listed values, and only one.
