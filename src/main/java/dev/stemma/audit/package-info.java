/** The rules, how they are run, and the findings that they leave. */
package dev.stemma.audit;
