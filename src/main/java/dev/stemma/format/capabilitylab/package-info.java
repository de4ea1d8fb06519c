/**
 * The documents of Capability Lab. {@code docs/reference/formats/capability-lab.md} describes them.
 */
package dev.stemma.format.capabilitylab;
