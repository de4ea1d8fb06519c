/** W3C PROV-JSON, with the constraints of PROV-CONSTRAINTS that can be decided from one file. */
package dev.stemma.format.prov;
