/** Commands about rules and findings. */
package dev.stemma.cli.audit;
