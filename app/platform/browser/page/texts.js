// What the page says while the program, which has all other texts, is not running. The Chinese is model-translated.

const texts = {
    en: {
        loading: 'Getting ready…',
        unreachable: 'Windfall could not be fetched. Check that you are online, and try again.',
        oldBrowser: 'This browser is too old for Windfall. Update it, or try another one.',
        stopped: 'Windfall had to stop. The project may need more memory than this browser gives it. ' +
            'Start again to get back the work that was kept.',
        again: 'Start Again'
    },
    zh_TW: {
        loading: '準備中…',
        unreachable: '無法下載 Windfall。請確認網路已連線，然後再試一次。',
        oldBrowser: '這個瀏覽器太舊，無法執行 Windfall。請更新瀏覽器，或改用其他瀏覽器。',
        stopped: 'Windfall 必須停止。這個專案需要的記憶體可能超過瀏覽器能給的量。請重新開始，取回已保留的作品。',
        again: '重新開始'
    },
    zh_CN: {
        loading: '正在准备…',
        unreachable: '无法下载 Windfall。请确认网络已连接，然后再试一次。',
        oldBrowser: '这个浏览器太旧，无法运行 Windfall。请更新浏览器，或改用其他浏览器。',
        stopped: 'Windfall 必须停止。这个作品需要的内存可能超过了浏览器能给的量。请重新开始，找回已保留的作品。',
        again: '重新开始'
    }
};

/** @typedef {keyof typeof texts} Language */

/**
 * The one that the program will choose.
 * @param {string} chosen In the settings, or empty.
 * @returns {Language}
 */
export function languageFor(chosen) {
    const wanted = (chosen ? [chosen] : navigator.languages).find(name => /^(en|zh)/.test(name)) ?? 'en';
    if (wanted.startsWith('en')) return 'en';
    return /Hant|TW|HK|MO/.test(wanted) && !/Hans/.test(wanted) ? 'zh_TW' : 'zh_CN';
}

/** @param {Language} language */
export const textsIn = language => texts[language];
