// Lists what was dropped on a page, folders included, under the names that the API expects.

/** @typedef {{file: File, name: string}} NamedFile */

/**
 * Must be called during the drop event: its items are gone afterwards.
 *
 * @param {DataTransfer} dropped
 * @returns {Promise<NamedFile[]>}
 */
export async function filesOf(dropped) {
  const entries = [...dropped.items].map((item) => item.webkitGetAsEntry());
  if (entries.includes(null)) return chosenFiles(dropped.files);

  const files = [];
  for (let entry = entries.pop(); entry; entry = entries.pop()) {
    if (entry.isDirectory) {
      entries.push(...(await childrenOf(/** @type {FileSystemDirectoryEntry} */ (entry))));
    } else {
      files.push({
        file: await fileOf(/** @type {FileSystemFileEntry} */ (entry)),
        name: entry.fullPath.slice(1),
      });
    }
  }
  return files;
}

/**
 * @param {FileList} files
 * @returns {NamedFile[]}
 */
export function chosenFiles(files) {
  return [...files].map((file) => ({ file, name: file.webkitRelativePath || file.name }));
}

/**
 * @param {FileSystemFileEntry} entry
 * @returns {Promise<File>}
 */
function fileOf(entry) {
  return new Promise((resolve, reject) => entry.file(resolve, reject));
}

/** @param {FileSystemDirectoryEntry} folder */
async function childrenOf(folder) {
  const reader = folder.createReader();
  const children = [];
  // A reader gives a hundred entries at a time, and none once it is done.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return children;
    children.push(...batch.filter((child) => !child.name.startsWith(".")));
  }
}
