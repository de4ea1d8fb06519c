/** Epistemic reports: analyses, in Markdown, of how an AI system comes to trust what it stores. */
package dev.stemma.format.report;
