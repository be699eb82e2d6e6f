/** Gives the program the files that are dropped or picked. Returns the function that opens the picker. */
function listenForFiles(frames, mostBytes) {
  const give = async (files, picked) => {
    // The program says what is wrong with a file that comes without its bytes.
    const read = async (file) => {
      const buffer = file.size > mostBytes ? undefined : await file.arrayBuffer().catch(() => undefined);
      return {name: file.name, size: file.size, bytes: buffer && new Uint8Array(buffer)};
    };
    const given = await Promise.all([...files].map(read));
    frames.call((program) => program.addFiles(given, picked));
    frames.request();
  };
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    give(event.dataTransfer.files, false);
  });
  const picker = document.getElementById('picker');
  picker.addEventListener('change', () => give(picker.files, true));
  // Only images are filtered. A scene comes with files of many kinds, and a tablet greys out those it does not know.
  return (onlyImages) => {
    Object.assign(picker, {accept: onlyImages ? 'image/png,image/jpeg' : '', value: ''}).click();
  };
}

function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));
  Object.assign(document.createElement('a'), {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
