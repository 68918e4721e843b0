// What the page says while the program, which has all other texts, is not running. All but the English are
// model-translated.

const texts = {
    en: {
        loading: 'Getting ready…',
        unreachable: 'Windfall could not be fetched. Check that you are online, and try again.',
        oldBrowser: 'This browser is too old for Windfall. Update it, or try another one.',
        stopped: 'Windfall had to stop. The project may need more memory than this browser gives it. ' +
            'Start again to get back the work that was kept.',
        again: 'Start Again'
    },
    es: {
        loading: 'Preparando…',
        unreachable: 'No se pudo descargar Windfall. Comprueba que tienes internet e inténtalo de nuevo.',
        oldBrowser: 'Este navegador es demasiado antiguo para Windfall. Actualízalo o prueba con otro.',
        stopped: 'Windfall tuvo que detenerse. Puede que el proyecto necesite más memoria de la que da este navegador. ' +
            'Empieza de nuevo para recuperar el trabajo guardado.',
        again: 'Reiniciar'
    },
    de: {
        loading: 'Gleich geht es los…',
        unreachable: 'Windfall ließ sich nicht laden. Prüfe, ob du online bist, und versuche es noch einmal.',
        oldBrowser: 'Dieser Browser ist zu alt für Windfall. Aktualisiere ihn oder probiere einen anderen.',
        stopped: 'Windfall musste anhalten. Das Projekt braucht vielleicht mehr Speicher, als dieser Browser ihm gibt. ' +
            'Starte neu, um die gesicherte Arbeit zurückzubekommen.',
        again: 'Neu beginnen'
    },
    ar: {
        loading: 'جارٍ التحضير…',
        unreachable: 'تعذّر تحميل Windfall. تأكد من اتصالك بالإنترنت وحاول من جديد.',
        oldBrowser: 'هذا المتصفح أقدم من أن يشغّل Windfall. حدّثه، أو جرّب متصفحًا آخر.',
        stopped: 'اضطر Windfall إلى التوقف. قد يحتاج المشروع إلى ذاكرة أكبر مما يمنحه هذا المتصفح. ' +
            'ابدأ من جديد لتستعيد العمل المحفوظ.',
        again: 'ابدأ من جديد'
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
    const wanted = (chosen ? [chosen] : navigator.languages).find(name => /^(en|es|de|ar|zh)(?![a-z])/.test(name)) ?? 'en';
    if (!wanted.startsWith('zh')) return /** @type {Language} */ (wanted.slice(0, 2));
    return /Hant|TW|HK|MO/.test(wanted) && !/Hans/.test(wanted) ? 'zh_TW' : 'zh_CN';
}

/** @param {Language} language */
export const textsIn = language => texts[language];
