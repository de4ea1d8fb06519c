/** Rules, findings and their triage. */
package dev.stemma.web.audit;
