/** Shared origins, the summary, exposure, overlap and What if. */
package dev.stemma.web.support;
