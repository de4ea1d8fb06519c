/**
 * The one definition of support: which records are conclusions, what their members trace back to,
 * and how many separate lines that makes.
 *
 * <p>{@link dev.stemma.support.Support} loads a {@link dev.stemma.support.SnapshotAnalysis}. Every
 * list takes one as its argument, and reads nothing else.
 */
package dev.stemma.support;
