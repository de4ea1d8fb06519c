/** What people add to a snapshot: triage and same-origin decisions, in one log that only grows. */
package dev.stemma.decisions;
