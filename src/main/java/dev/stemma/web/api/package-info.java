/** The JSON API under {@code /api/v1}. {@code docs/api.md} is its contract. */
package dev.stemma.web.api;
