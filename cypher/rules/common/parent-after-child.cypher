// rule: parent-after-child
// expects: A parent comes no later than the records derived from it.
// why: Nothing can be made from a record that does not exist yet, so a time or the link is wrong.
// remedy: Check both times and their zones, the clocks that gave them, and whether the link points
//   the right way.
