### Traditional Chinese, as used in Taiwan. Model-written, and not checked by a native speaker.

option-practice = 不做今天的題，改做一道適合你程度的練習題
button-another = 再來一題
button-show-me = 看答案
practice-heading = ### { $game } · 練習
practice-footer = { $rules } · 已解出 { $solved } 題
practice-solved = { $marks } 解出來了！累計 { $solved } 題。
practice-harder = 🎓 接下來的題目要走 { $turns } 步。
