/**
 * The one definition of support: which records are conclusions, what their members trace back to,
 * how many separate lines that makes, and what falls with a record that is wrong.
 *
 * <p>{@link dev.stemma.support.SupportGraph} holds records and links, and {@code OriginGraph} says
 * which of the links lead to origins. Every answer, the import's findings included, is read off
 * those two. {@link dev.stemma.support.Support} is the way in.
 */
package dev.stemma.support;
