// rule: source-hash-mismatch
// expects: A source's content has the hash that is stored with it.
// why: Sources never change, so pages now cite a text that their authors did not see.
// remedy: Restore a checkpoint, or import the file again and cite that.

// formats: lwc_wiki
// severity: error
// checked: while reading
