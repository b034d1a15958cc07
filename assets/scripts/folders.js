// Finds the files in what was dropped on the page, which may be folders.

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesUnder(entry) {
  if (entry.isFile) {
    const file = await new Promise((give, fail) => /** @type {FileSystemFileEntry} */ (entry).file(give, fail));
    return [new File([file], entry.fullPath.slice(1))];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  // A reader gives its entries a few at a time, and then none.
  for (;;) {
    const entries = await new Promise((give, fail) => reader.readEntries(give, fail));
    if (entries.length === 0) return files;
    for (const inner of entries) files.push(...(await filesUnder(inner)));
  }
}

window.filesDropped = async data => {
  const entries = [...data.items].flatMap(item => item.webkitGetAsEntry() ?? []);
  return entries.some(entry => entry.isDirectory) ? (await Promise.all(entries.map(filesUnder))).flat() : [...data.files];
};
