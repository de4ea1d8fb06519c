/**
 * OpenTelemetry traces of systems that retrieve documents for a model, with OpenInference's
 * attributes.
 */
package dev.stemma.format.trace;
