/** The documents of Capability Lab. {@code docs/formats/capability-lab.md} describes them. */
package dev.stemma.format.capabilitylab;
