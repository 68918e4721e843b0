// The frames that Qt draws round dialogs, which are grey by themselves. They are in a shadow tree of Qt's.

const style = `
.qt-window { background: none; }
.qt-window.has-border { overflow: hidden; border: 3px solid #0B736C; border-radius: 12px; background: #0B736C; }
.qt-window.has-border > .title-bar { box-sizing: border-box; height: 32px; padding: 0 4px 2px 12px; color: white; }
.qt-window.inactive .title-bar { opacity: 1; }
.qt-window.blocked { filter: brightness(0.8); }
.title-bar .window-name { font: bold 14px "Noto Sans", system-ui, sans-serif; }
.title-bar .image-button:not(.action-button) { display: none !important; }
.title-bar .action-button { width: 30px; height: 30px; cursor: pointer; }
.title-bar .action-button img, .title-bar .action-button:hover img { filter: brightness(0) invert(1); }
`;

/**
 * Call it before Qt makes its first window, since Qt measures the frames.
 * @param {HTMLElement} screen
 */
export function styleDialogs(screen) {
    screen.firstElementChild?.shadowRoot?.append(Object.assign(document.createElement('style'), {textContent: style}));
}
