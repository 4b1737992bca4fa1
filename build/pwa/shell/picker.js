// The file that Flet's picker chose. Its client would copy the content byte by byte, which is slow
// for a backup and crashes the page for a video, so it is asked only for the name and size.
let input;

const { click } = HTMLElement.prototype;
HTMLInputElement.prototype.click = function () {
  if (this.type === "file") input = this;
  click.call(this);
};

export const pickedFile = () => input?.files[0];
