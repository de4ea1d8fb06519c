/** What falls with a record that is wrong: fates, exposure, and what rests on a retraction. */
package dev.stemma.whatif;
