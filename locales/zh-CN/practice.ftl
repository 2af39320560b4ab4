### Simplified Chinese. Model-written, and not checked by a native speaker.

option-practice = 不做今天的题，改做一道适合你水平的练习题
button-another = 再来一题
button-show-me = 看答案
practice-heading = ### { $game } · 练习
practice-footer = { $rules } · 已解出 { $solved } 题
practice-solved = { $marks } 解出来了！累计 { $solved } 题。
practice-harder = 🎓 接下来的题要走 { $turns } 步。
