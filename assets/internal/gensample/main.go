// Gensample writes the sample's stop list to the workbook that it is given.
package main

import (
	"log"
	"os"
	"strings"

	"github.com/xuri/excelize/v2"
)

// The words of any narrative that say nothing of its themes.
const stopWords = `
的 了 着 过 地 得 是 在 有 和 同 与 就 也 都 又 还 才 只 便 却 再 把 被 给 叫 从 到 往 向 对
我 你 他 她 它 我们 你们 他们 咱们 自己 人家 别人 大家
这 那 这个 那个 这样 那样 这里 那里 这些 这么 那么 哪里 什么 怎么 怎样 为什么 多少 几个
可是 不过 只是 要是 于是 然后 接着 因为 所以 虽然 如今 已经 还是 就是 不是 没有 不能 不许 不肯 不要 可以
说道 问道 笑道 叹道 喊道 唱道 看见 听见 知道 觉得 忍不住
起来 出来 过来 回来 下来 上来 进来 出去 过去 下去 上去 进去 回去 取出 摸出 拿出
时候 以后 往后 从前 后来 今天 今年 明年 去年 当年 一天 一年 三天 五天 第二天 半天 时辰 晌午 夜里
一个 一样 一点 一些 一下 一遍 一回 一句 一张 一条 一只 一层 一片 一阵 一半 一笔 一行 一碗 一齐 一起 两个 半个 三遍 头一回
忽然 渐渐 慢慢 轻轻 总算 果然 赶紧 最后 原来 还有 还要 只有 不如
上面 下面 里面 后面 前面 旁边 底下 面前 地方
`

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: gensample FILE.xlsx")
	}
	if err := write(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func write(path string) error {
	book := excelize.NewFile()
	defer book.Close()
	column := append([]string{"sw"}, strings.Fields(stopWords)...)
	if err := book.SetSheetCol(book.GetSheetName(0), "A1", &column); err != nil {
		return err
	}
	if err := book.SaveAs(path); err != nil {
		return err
	}
	return os.Chmod(path, 0o644) // SaveAs makes files executable.
}
