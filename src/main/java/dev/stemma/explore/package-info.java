/** The questions that reviewers and auditors ask of a published snapshot. */
package dev.stemma.explore;
