/** What people add to a snapshot: triage, decisions and edits, in one log that only grows. */
package dev.stemma.decisions;
