// rule: time-order
// expects: Nothing ends, is observed or is used before it has begun, or after it has ceased.
// why: A time or a clock is wrong, or the statement is about something else.
// remedy: Check the times and their zones. Where the format allows, give the clocks' uncertainty.
