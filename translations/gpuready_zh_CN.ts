<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>gpuready::Tr</name>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法读取的文件</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空文件</translation>
    </message>
    <message>
        <source>cut short</source>
        <translation>不完整的文件</translation>
    </message>
    <message>
        <source>a saved web page</source>
        <translation>一个被保存下来的网页</translation>
    </message>
    <message>
        <source>a Git LFS pointer</source>
        <translation>Git LFS 指针文件</translation>
    </message>
    <message>
        <source>not a program or library</source>
        <translation>程序或库以外的文件</translation>
    </message>
    <message>
        <source>it is not valid JSON (%1)</source>
        <translation>它不是有效的 JSON（%1）</translation>
    </message>
    <message>
        <source>it needs &quot;format&quot;: 1 and a list of &quot;downloads&quot;</source>
        <translation>它需要 &quot;format&quot;: 1 和一个 &quot;downloads&quot; 列表</translation>
    </message>
    <message>
        <source>the entry &quot;%1&quot; needs &quot;provides&quot;, &quot;version&quot;, &quot;sha256&quot; and a plain &quot;path&quot;</source>
        <translation>条目“%1”需要 &quot;provides&quot;、&quot;version&quot;、&quot;sha256&quot; 和一个普通的 &quot;path&quot;</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s cuDNN licence</source>
        <translation>NVIDIA cuDNN 许可协议</translation>
    </message>
    <message>
        <source>The zlib licence</source>
        <translation>zlib 许可协议</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s CUDA licence</source>
        <translation>NVIDIA CUDA 许可协议</translation>
    </message>
    <message>
        <source>The files of %1 do not say which CUDA it needs.</source>
        <translation>无法从 %1 的文件中得知它需要哪个 CUDA 版本。</translation>
    </message>
    <message>
        <source>Test the GPU to find out.</source>
        <translation>测试一下 GPU 即可确认。</translation>
    </message>
    <message>
        <source>The version of the cuDNN that %1 loads is unknown.</source>
        <translation>无法确定 %1 加载的 cuDNN 是什么版本。</translation>
    </message>
    <message>
        <source>%1 finds its libraries only while its conda environment is activated.</source>
        <translation>%1 只有在其 conda 环境激活后才能找到所需的库。</translation>
    </message>
    <message>
        <source>Run &quot;conda activate&quot; first, or choose the conda environment in your editor.</source>
        <translation>请先运行“conda activate”，或在编辑器中选择该 conda 环境。</translation>
    </message>
    <message>
        <source>A CUDA entry on PATH is mistyped, so Windows ignores it.</source>
        <translation>PATH 中有一个 CUDA 条目写错了，因此被 Windows 忽略。</translation>
    </message>
    <message>
        <source>&quot;Fix my PATH&quot; corrects it.</source>
        <translation>“修复我的 PATH”可以改正它。</translation>
    </message>
    <message>
        <source>It is [%1], and should be [%2].</source>
        <translation>现在是 [%1]，应为 [%2]。</translation>
    </message>
    <message>
        <source>The variable CUDA_PATH does not name a CUDA toolkit&apos;s folder.</source>
        <translation>变量 CUDA_PATH 指向的不是 CUDA 工具包的文件夹。</translation>
    </message>
    <message>
        <source>Remove the variable.</source>
        <translation>请删除这个变量。</translation>
    </message>
    <message>
        <source>Programs that were open before %1 changed still have the old one.</source>
        <translation>在 %1 改动之前打开的程序仍在使用旧值。</translation>
    </message>
    <message>
        <source>Close all terminals, editors and Jupyter servers, and open them again.</source>
        <translation>请关闭所有终端、编辑器和 Jupyter 服务器，再重新打开。</translation>
    </message>
    <message>
        <source>The folder %1 is searched, but cannot be read.</source>
        <translation>文件夹 %1 在搜索范围内，但无法读取。</translation>
    </message>
    <message>
        <source>Libraries in it were not checked. Look at its permissions.</source>
        <translation>其中的库未经检查。请查看它的权限。</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>已就绪</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Can be repaired</source>
        <translation>可以修复</translation>
    </message>
    <message>
        <source>Needs your help</source>
        <translation>需要你来处理</translation>
    </message>
    <message>
        <source>Everything is in place for your GPU.</source>
        <translation>使用 GPU 所需的一切都已就绪。</translation>
    </message>
    <message>
        <source>If you have one, add its python program: &quot;Add a Python&quot; in the wizard, or --python.</source>
        <translation>如果你有，请添加它的 python 程序：在向导中点击“添加 Python”，或使用 --python。</translation>
    </message>
    <message>
        <source>%1 The same goes for %2.</source>
        <translation>%1%2 也有同样的问题。</translation>
    </message>
    <message>
        <source>%1 is cuDNN %2, but %3 needs %4.</source>
        <translation>%1 是 cuDNN %2，但 %3 需要 %4。</translation>
    </message>
    <message>
        <source>%1 was built for CUDA %2, but %3 uses CUDA %4.</source>
        <translation>%1 是为 CUDA %2 构建的，但 %3 使用 CUDA %4。</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 是%2。</translation>
    </message>
    <message>
        <source>%1 is made for %2, but this Python is made for %3.</source>
        <translation>%1 适用于 %2，但这个 Python 适用于 %3。</translation>
    </message>
    <message>
        <source>%1 is not %2 at all.</source>
        <translation>%1 根本不是 %2。</translation>
    </message>
    <message>
        <source>%1 is really %2, renamed.</source>
        <translation>%1 其实是改了名的 %2。</translation>
    </message>
    <message>
        <source>cuDNN %1 or a later %2.x</source>
        <translation>cuDNN %1 或更新的 %2.x</translation>
    </message>
    <message>
        <source>Install the newest driver for your card from https://www.nvidia.com/drivers and restart the computer.</source>
        <translation>请从 https://www.nvidia.cn/drivers 安装适合你显卡的最新驱动，然后重启电脑。</translation>
    </message>
    <message>
        <source>%1 cannot use a GPU on Windows. No CUDA file can change that.</source>
        <translation>%1 在 Windows 上无法使用 GPU，任何 CUDA 文件都改变不了这一点。</translation>
    </message>
    <message>
        <source>This %1 is the CPU-only build. No CUDA file can change that.</source>
        <translation>这个 %1 是仅支持 CPU 的版本，任何 CUDA 文件都改变不了这一点。</translation>
    </message>
    <message>
        <source>Your %1 is too old for %2.</source>
        <translation>你的 %1 对 %2 来说太旧了。</translation>
    </message>
    <message>
        <source>Your %1 is too new for %2.</source>
        <translation>你的 %1 对 %2 来说太新了。</translation>
    </message>
    <message>
        <source>The graphics driver is too old for %1.</source>
        <translation>显卡驱动对 %1 来说太旧了。</translation>
    </message>
    <message>
        <source>CUDA %1 needs driver %2 or later. Installed: %3</source>
        <translation>CUDA %1 需要 %2 或更高版本的驱动。已安装：%3</translation>
    </message>
    <message>
        <source>The card and the driver could not be checked.</source>
        <translation>无法检查显卡和驱动。</translation>
    </message>
    <message>
        <source>Reinstall gpuready. An antivirus program may have removed a part of it.</source>
        <translation>请重新安装 gpuready。它的部分文件可能被杀毒软件删除了。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is installed, but does not work.</source>
        <translation>NVIDIA 驱动已安装，但无法正常工作。</translation>
    </message>
    <message>
        <source>Restart the computer. If that does not help, reinstall the driver.</source>
        <translation>请重启电脑。如果仍未解决，请重新安装驱动。</translation>
    </message>
    <message>
        <source>This computer has an NVIDIA card, but no driver for it.</source>
        <translation>这台电脑有 NVIDIA 显卡，但没有安装驱动。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is installed, but sees no card.</source>
        <translation>NVIDIA 驱动已安装，但检测不到显卡。</translation>
    </message>
    <message>
        <source>On a laptop, plug in the charger, leave the power-saving graphics mode, and enable the card in Device Manager.</source>
        <translation>如果是笔记本电脑，请接上电源，退出省电显卡模式，并在设备管理器中启用显卡。</translation>
    </message>
    <message>
        <source>This computer has no NVIDIA graphics card.</source>
        <translation>这台电脑没有 NVIDIA 显卡。</translation>
    </message>
    <message>
        <source>There is nothing to install. Your code runs on the CPU, and the warnings about CUDA are harmless.</source>
        <translation>不需要安装任何东西。你的代码会在 CPU 上运行，有关 CUDA 的警告可以忽略。</translation>
    </message>
    <message>
        <source>The variable CUDA_VISIBLE_DEVICES hides your card.</source>
        <translation>变量 CUDA_VISIBLE_DEVICES 把你的显卡隐藏了。</translation>
    </message>
    <message>
        <source>Cards are counted from 0. Remove the variable, or set it to 0.</source>
        <translation>显卡从 0 开始编号。请删除这个变量，或把它设为 0。</translation>
    </message>
    <message>
        <source>%1 belongs to cuDNN %2, but %3 to cuDNN %4.</source>
        <translation>%1 属于 cuDNN %2，而 %3 属于 cuDNN %4。</translation>
    </message>
    <message>
        <source>There is a cuDNN archive in Downloads. If it fits, the repair uses it.</source>
        <translation>“下载”文件夹中有一个 cuDNN 压缩包。如果版本合适，修复时会直接使用。</translation>
    </message>
    <message>
        <source>The repair downloads the matching files, or copies them from a folder or archive that you have.</source>
        <translation>修复时会下载匹配的文件，或从你已有的文件夹或压缩包中复制。</translation>
    </message>
    <message>
        <source>%1 needs %2, so the import fails.</source>
        <translation>%1 需要 %2，因此导入失败。</translation>
    </message>
    <message>
        <source>%1 loads %2 to use the GPU.</source>
        <translation>%1 要加载 %2 才能使用 GPU。</translation>
    </message>
    <message>
        <source>A fitting copy is at %1</source>
        <translation>合适的副本位于 %1</translation>
    </message>
    <message>
        <source>Python from the Microsoft Store does not search PATH.</source>
        <translation>来自 Microsoft Store 的 Python 不会搜索 PATH。</translation>
    </message>
    <message>
        <source>Searched: %1</source>
        <translation>已搜索：%1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The repair makes a fitting copy the one that loads, and keeps a backup of any file it replaces.</source>
        <translation>修复后将加载合适的副本，被替换的文件都会留有备份。</translation>
    </message>
    <message>
        <source>%1 cannot find the graphics driver&apos;s %2.</source>
        <translation>%1 找不到显卡驱动的 %2。</translation>
    </message>
    <message>
        <source>%1 needs Microsoft&apos;s Visual C++ runtime (%2).</source>
        <translation>%1 需要 Microsoft Visual C++ 运行库（%2）。</translation>
    </message>
    <message>
        <source>Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe</source>
        <translation>请从 https://aka.ms/vs/17/release/vc_redist.x64.exe 安装。</translation>
    </message>
    <message>
        <source>%1 cannot find %2: it is on this computer, but in a folder that is not searched.</source>
        <translation>%1 找不到 %2：它就在这台电脑上，但所在的文件夹不在搜索范围内。</translation>
    </message>
    <message>
        <source>You already have it, so nothing needs downloading.</source>
        <translation>你已经有这个文件，无需下载。</translation>
    </message>
    <message>
        <source>%1 loads a bad copy of %2, which hides your good one.</source>
        <translation>%1 加载了有问题的 %2，正确的副本被它挡住了。</translation>
    </message>
    <message>
        <source>%1 needs %2 for CUDA %3, but finds a different one.</source>
        <translation>%1 需要的是 %2（CUDA %3 版），但找到的是别的版本。</translation>
    </message>
    <message>
        <source>The %1 that %2 finds is damaged.</source>
        <translation>%2 找到的 %1 已损坏。</translation>
    </message>
    <message>
        <source>The %1 that %2 finds is made for another kind of computer.</source>
        <translation>%2 找到的 %1 是为另一种计算机构建的。</translation>
    </message>
    <message>
        <source>%1 cannot find %2.</source>
        <translation>%1 找不到 %2。</translation>
    </message>
    <message>
        <source>%1 changed after it was checked.</source>
        <translation>%1 在检查之后发生了变化。</translation>
    </message>
    <message>
        <source>Recording how things are now</source>
        <translation>正在记录当前状态</translation>
    </message>
    <message>
        <source>Your variable %1 is not stored as text, so it is left alone.</source>
        <translation>你的变量 %1 不是以文本形式保存的，因此未作改动。</translation>
    </message>
    <message>
        <source>Your variable %1 would be longer than the system allows.</source>
        <translation>你的变量 %1 将超出系统允许的长度。</translation>
    </message>
    <message>
        <source>Backing up %1</source>
        <translation>正在备份 %1</translation>
    </message>
    <message>
        <source>Copying into the CUDA folder with administrator rights</source>
        <translation>正在以管理员权限复制到 CUDA 文件夹</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>%1 needs %2 of free space, but its drive has only %3.</source>
        <translation>%1 需要 %2 可用空间，但所在磁盘只剩 %3。</translation>
    </message>
    <message>
        <source>%1 is cut short, damaged, or not an archive (%2).</source>
        <translation>%1 不完整、已损坏或不是压缩包（%2）。</translation>
    </message>
    <message>
        <source>%1 is larger than %2.</source>
        <translation>%1 超过了 %2。</translation>
    </message>
    <message>
        <source>Cannot download %1: %2</source>
        <translation>无法下载 %1：%2</translation>
    </message>
    <message>
        <source>The server stopped answering.</source>
        <translation>服务器不再响应。</translation>
    </message>
    <message>
        <source>The earlier download %1 was damaged and has been removed. Try again.</source>
        <translation>之前下载的 %1 已损坏，现已删除。请重试。</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>正在下载 %1</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>已生效</translation>
    </message>
    <message>
        <source>Partly undone</source>
        <translation>部分撤销</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Rolled back</source>
        <translation>已回滚</translation>
    </message>
    <message>
        <source>1 file</source>
        <translation>1 个文件</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 is damaged, or was written by a newer gpuready.</source>
        <translation>%1 已损坏，或由更新版本的 gpuready 写入。</translation>
    </message>
    <message>
        <source>The files in the CUDA folder need administrator rights.</source>
        <translation>CUDA 文件夹中的文件需要管理员权限。</translation>
    </message>
    <message>
        <source>%1 was changed after the repair. Those changes were kept.</source>
        <translation>%1 在修复之后被改动过，这些改动已保留。</translation>
    </message>
    <message>
        <source>The file from before the repair is at %1</source>
        <translation>修复前的文件位于 %1</translation>
    </message>
    <message>
        <source>The backup %1 is damaged.</source>
        <translation>备份 %1 已损坏。</translation>
    </message>
    <message>
        <source>Putting things back as they were</source>
        <translation>正在恢复原状</translation>
    </message>
    <message>
        <source>%1 Rolling back failed too: %2 Undo this repair to finish.</source>
        <translation>%1回滚也失败了：%2请撤销这次修复以完成回滚。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>正在解压 %1</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Writing into this CUDA toolkit needs root.</source>
        <translation>写入这个 CUDA 工具包需要 root 权限。</translation>
    </message>
    <message>
        <source>%1 was edited, or written by a newer gpuready.</source>
        <translation>%1 被编辑过，或由更新版本的 gpuready 写入。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>无法删除 %1：%2</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file.</source>
        <translation>%1 不是普通文件。</translation>
    </message>
    <message>
        <source>Another gpuready is changing this machine. Wait for it to finish.</source>
        <translation>另一个 gpuready 正在修改这台电脑，请等待它完成。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>The driver crashed when it was asked.</source>
        <translation>驱动在被查询时崩溃了。</translation>
    </message>
    <message>
        <source>The driver gave no answer in time.</source>
        <translation>驱动未能及时响应。</translation>
    </message>
    <message>
        <source>This CUDA toolkit was not put here by NVIDIA&apos;s installer, so it is not changed with administrator rights.</source>
        <translation>这个 CUDA 工具包不是由 NVIDIA 安装程序安装的，因此不会以管理员权限改动它。</translation>
    </message>
    <message>
        <source>%1 is not a CUDA or cuDNN file, so it is not written with administrator rights.</source>
        <translation>%1 不是 CUDA 或 cuDNN 文件，因此不会以管理员权限写入。</translation>
    </message>
    <message>
        <source>The way to %1 leads through a link, so it is not written with administrator rights.</source>
        <translation>%1 的路径中含有链接，因此不会以管理员权限写入。</translation>
    </message>
    <message>
        <source>The helper with administrator rights could not read its instructions.</source>
        <translation>具有管理员权限的辅助程序无法读取指令。</translation>
    </message>
    <message>
        <source>Administrator rights were refused.</source>
        <translation>管理员权限被拒绝。</translation>
    </message>
    <message>
        <source>%1 If Python or Jupyter is running, close it and try again.</source>
        <translation>%1 如果 Python 或 Jupyter 正在运行，请关闭后重试。</translation>
    </message>
    <message>
        <source>Cannot use the registry key %1: %2</source>
        <translation>无法使用注册表项 %1：%2</translation>
    </message>
    <message>
        <source>Unpack %1</source>
        <translation>解压 %1</translation>
    </message>
    <message>
        <source>From: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>Download %1 (%2)</source>
        <translation>下载 %1（%2）</translation>
    </message>
    <message>
        <source>size unknown</source>
        <translation>大小未知</translation>
    </message>
    <message>
        <source>No checksum is known for this old file. It comes from NVIDIA over HTTPS, and its contents are checked.</source>
        <translation>这个旧文件没有已知的校验值。它通过 HTTPS 从 NVIDIA 下载，其内容会经过检查。</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>复制 %1</translation>
    </message>
    <message>
        <source>To: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>Replaces %1, and keeps a backup.</source>
        <translation>将替换 %1，并保留备份。</translation>
    </message>
    <message>
        <source>Remove your variable %1</source>
        <translation>删除你的变量 %1</translation>
    </message>
    <message>
        <source>It was: %1</source>
        <translation>原值：%1</translation>
    </message>
    <message>
        <source>Set your variable %1</source>
        <translation>设置你的变量 %1</translation>
    </message>
    <message>
        <source>Change your %1</source>
        <translation>修改你的 %1</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>添加：%1</translation>
    </message>
    <message>
        <source>Drop a duplicate of: %1</source>
        <translation>删除重复项：%1</translation>
    </message>
    <message>
        <source>Drop: %1</source>
        <translation>删除：%1</translation>
    </message>
    <message>
        <source>Move forward: %1</source>
        <translation>前移：%1</translation>
    </message>
    <message>
        <source>One line in each of your shell&apos;s start-up files makes this last.</source>
        <translation>每个 shell 启动文件中会加入一行，使修改长期有效。</translation>
    </message>
    <message>
        <source>This PATH is very long. Some programs read only its start, which is where new entries go.</source>
        <translation>这个 PATH 非常长。有些程序只读取它的开头，新条目正是加在开头。</translation>
    </message>
    <message>
        <source>Add a start-up hook to %1</source>
        <translation>为 %1 添加启动钩子</translation>
    </message>
    <message>
        <source>Changing %1 alone cannot repair it.</source>
        <translation>仅修改 %1 无法修复。</translation>
    </message>
    <message>
        <source>Putting the files there would break another Python.</source>
        <translation>把文件放在那里会破坏另一个 Python 环境。</translation>
    </message>
    <message>
        <source>A fitting %1 in that place would not be the one that loads.</source>
        <translation>即使把合适的 %1 放在那里，加载的也不会是它。</translation>
    </message>
    <message>
        <source>No fitting %1 was found on this computer or among the downloads on offer. Add a folder or an archive that has it.</source>
        <translation>在这台电脑和可下载的文件中都没有找到合适的 %1。请添加含有它的文件夹或压缩包。</translation>
    </message>
    <message>
        <source>This Python has no folder in which a start-up hook could be written.</source>
        <translation>这个 Python 没有可写入启动钩子的文件夹。</translation>
    </message>
    <message>
        <source>The name of the folder %1 cannot stand in %2.</source>
        <translation>文件夹 %1 的名称不能用在 %2 中。</translation>
    </message>
    <message>
        <source>No CUDA %1 toolkit is installed.</source>
        <translation>没有安装 CUDA %1 工具包。</translation>
    </message>
    <message>
        <source>Only an administrator can write into %1.</source>
        <translation>只有管理员才能写入 %1。</translation>
    </message>
    <message>
        <source>Command Prompt</source>
        <translation>命令提示符</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>%1 leads to a Python that is gone: %2</source>
        <translation>%1 指向的 Python 已不存在：%2</translation>
    </message>
    <message>
        <source>%1 is not a Python interpreter: the file is %2.</source>
        <translation>%1 不是 Python 解释器：它是%2。</translation>
    </message>
    <message>
        <source>%1 is not a Python interpreter.</source>
        <translation>%1 不是 Python 解释器。</translation>
    </message>
    <message>
        <source>Looking for Pythons</source>
        <translation>正在查找 Python</translation>
    </message>
    <message>
        <source>Asking the graphics driver</source>
        <translation>正在查询显卡驱动</translation>
    </message>
    <message>
        <source>Looking for CUDA and cuDNN</source>
        <translation>正在查找 CUDA 和 cuDNN</translation>
    </message>
    <message>
        <source>Python gave no answer in %1 minutes.</source>
        <translation>Python 在 %1 分钟内没有响应。</translation>
    </message>
    <message>
        <source>Python crashed.</source>
        <translation>Python 崩溃了。</translation>
    </message>
    <message>
        <source>Python ended with exit code %1.</source>
        <translation>Python 已退出，退出码为 %1。</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 能够启动。</translation>
    </message>
    <message>
        <source>It loads its CUDA libraries and sees the GPU.</source>
        <translation>它加载了 CUDA 库，并识别到了 GPU。</translation>
    </message>
    <message>
        <source>A convolution and a matrix product ran on the GPU, with the right results.</source>
        <translation>卷积和矩阵乘法已在 GPU 上运行，结果正确。</translation>
    </message>
    <message>
        <source>%1 does not start.</source>
        <translation>%1 无法启动。</translation>
    </message>
    <message>
        <source>It sees no GPU.</source>
        <translation>它没有识别到 GPU。</translation>
    </message>
    <message>
        <source>The test computation on the GPU failed.</source>
        <translation>GPU 上的测试计算失败了。</translation>
    </message>
    <message>
        <source>Starting %1</source>
        <translation>正在启动 %1</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>无法使用 %1：%2</translation>
    </message>
    <message>
        <source>the folder cannot be read.</source>
        <translation>无法读取该文件夹。</translation>
    </message>
    <message>
        <source>it is a single library. Give the folder that holds it.</source>
        <translation>它只是单个库文件。请提供它所在的文件夹。</translation>
    </message>
    <message>
        <source>it holds no CUDA or cuDNN library for this system.</source>
        <translation>其中没有适用于本系统的 CUDA 或 cuDNN 库。</translation>
    </message>
    <message>
        <source>it holds no whole set of what is needed: %1</source>
        <translation>其中没有一整套所需的文件：%1</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 是文件，不是文件夹。</translation>
    </message>
    <message>
        <source>There is no repair %1.</source>
        <translation>没有编号为 %1 的修复。</translation>
    </message>
    <message>
        <source>There is no repair to undo.</source>
        <translation>没有可撤销的修复。</translation>
    </message>
    <message>
        <source>Repair %1 has already been taken back.</source>
        <translation>修复 %1 已经撤销过了。</translation>
    </message>
    <message>
        <source>Repair %1 changed the same files later. Undo that one first.</source>
        <translation>修复 %1 后来改动了相同的文件，请先撤销它。</translation>
    </message>
    <message>
        <source>An earlier repair was cut off and cannot be rolled back: %1</source>
        <translation>之前的一次修复被中断，且无法回滚：%1</translation>
    </message>
    <message>
        <source>Diagnose every Python on this machine</source>
        <translation>诊断这台电脑上的每个 Python</translation>
    </message>
    <message>
        <source>Show the plan, ask, repair, and prove the repair</source>
        <translation>显示方案，确认后修复，并验证结果</translation>
    </message>
    <message>
        <source>The same, with changes to environment variables only</source>
        <translation>同上，但只修改环境变量</translation>
    </message>
    <message>
        <source>Run a convolution and a matrix product on the GPU</source>
        <translation>在 GPU 上运行卷积和矩阵乘法</translation>
    </message>
    <message>
        <source>List the repairs</source>
        <translation>列出做过的修复</translation>
    </message>
    <message>
        <source>Take a repair back (the latest without ID)</source>
        <translation>撤销一次修复（不带 ID 时为最近一次）</translation>
    </message>
    <message>
        <source>Only this Python (repeatable)</source>
        <translation>只处理这个 Python（可重复）</translation>
    </message>
    <message>
        <source>Undo every repair, the latest first</source>
        <translation>从最近一次开始，撤销所有修复</translation>
    </message>
    <message>
        <source>Show what would be done, and change nothing</source>
        <translation>只显示将要做什么，不作任何改动</translation>
    </message>
    <message>
        <source>Ask no questions</source>
        <translation>不再询问</translation>
    </message>
    <message>
        <source>Accept the licences of the downloads</source>
        <translation>接受所下载文件的许可协议</translation>
    </message>
    <message>
        <source>Download nothing</source>
        <translation>不下载任何文件</translation>
    </message>
    <message>
        <source>Download from this address</source>
        <translation>从这个地址下载</translation>
    </message>
    <message>
        <source>Keep our files in DIR/gpuready</source>
        <translation>把本程序的文件保存在 DIR/gpuready</translation>
    </message>
    <message>
        <source>Judge for a card of this compute capability</source>
        <translation>按这一计算能力的显卡来判断</translation>
    </message>
    <message>
        <source>Judge for this driver version</source>
        <translation>按这一驱动版本来判断</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>以 JSON 格式输出结果</translation>
    </message>
    <message>
        <source>The language of the messages</source>
        <translation>消息所用的语言</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>显示本帮助</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;. Try %3.</source>
        <translation>--%1 不能是“%2”。请尝试 %3。</translation>
    </message>
    <message>
        <source>--%1 needs a path.</source>
        <translation>--%1 需要一个路径。</translation>
    </message>
    <message>
        <source>Give a command, such as &quot;gpuready scan&quot;.</source>
        <translation>请给出命令，例如“gpuready scan”。</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>没有“%1”这个命令。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not take &quot;%2&quot;.</source>
        <translation>“%1”不接受“%2”。</translation>
    </message>
    <message>
        <source>Usage: gpuready COMMAND [OPTIONS]</source>
        <translation>用法：gpuready 命令 [选项]</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Exit status: 0 ready or done; 1 problems found or remaining; 2 bad usage or input; 3 a step failed and was rolled back.</source>
        <translation>退出状态：0 就绪或完成；1 发现问题或仍有问题；2 用法或输入有误；3 某一步失败并已回滚。</translation>
    </message>
    <message>
        <source>This would be undone:</source>
        <translation>将要撤销：</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未作任何改动。</translation>
    </message>
    <message>
        <source>Do you accept these licences?</source>
        <translation>你接受这些许可协议吗？</translation>
    </message>
    <message>
        <source>Make these changes?</source>
        <translation>要进行这些改动吗？</translation>
    </message>
    <message>
        <source>Repair %1 is in place. &quot;gpuready undo&quot; takes it back.</source>
        <translation>修复 %1 已生效。运行“gpuready undo”可以撤销。</translation>
    </message>
    <message>
        <source>&quot;gpuready --help&quot; lists the commands and options.</source>
        <translation>“gpuready --help”会列出所有命令和选项。</translation>
    </message>
    <message>
        <source>Card: %1</source>
        <translation>显卡：%1</translation>
    </message>
    <message>
        <source>Driver: %1</source>
        <translation>驱动：%1</translation>
    </message>
    <message>
        <source>CUDA toolkit %1: %2</source>
        <translation>CUDA 工具包 %1：%2</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Run &quot;gpuready fix&quot; to see the repair.</source>
        <translation>运行“gpuready fix”查看修复方案。</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>Plan:</source>
        <translation>方案：</translation>
    </message>
    <message>
        <source>Not repaired: %1 in %2</source>
        <translation>未修复：%2 中的 %1</translation>
    </message>
    <message>
        <source>ok: %1</source>
        <translation>通过：%1</translation>
    </message>
    <message>
        <source>FAILED: %1</source>
        <translation>失败：%1</translation>
    </message>
    <message>
        <source>No repair has been made yet.</source>
        <translation>还没有做过任何修复。</translation>
    </message>
    <message>
        <source>%1 (compute capability %2)</source>
        <translation>%1（计算能力 %2）</translation>
    </message>
    <message>
        <source>If Python is running, start it again. In Jupyter, restart the kernel.</source>
        <translation>如果 Python 正在运行，请重新启动它。在 Jupyter 中请重启内核。</translation>
    </message>
    <message>
        <source>Terminals and editors that you open from now on get the new settings.</source>
        <translation>从现在起打开的终端和编辑器会使用新设置。</translation>
    </message>
    <message>
        <source>These programs still have the old settings. Close all their windows, then open them again: %1.</source>
        <translation>这些程序仍在使用旧设置，请关闭它们的所有窗口后重新打开：%1。</translation>
    </message>
    <message>
        <source>For programs started from the desktop, log out and in again.</source>
        <translation>对于从桌面启动的程序，请注销后重新登录。</translation>
    </message>
    <message>
        <source>Administrator rights were not given, so the CUDA folder was left alone.</source>
        <translation>没有获得管理员权限，因此 CUDA 文件夹未作改动。</translation>
    </message>
    <message>
        <source>A closer look at the files changed the plan. Nothing has been changed yet.</source>
        <translation>仔细检查文件后，方案有所变化。目前还没有作任何改动。</translation>
    </message>
    <message>
        <source>Repair %1 is only partly undone. Undo it again to finish.</source>
        <translation>修复 %1 只撤销了一部分。请再撤销一次以完成。</translation>
    </message>
    <message>
        <source>Repair %1 was cut off, and has been rolled back.</source>
        <translation>修复 %1 曾被中断，现已回滚。</translation>
    </message>
    <message>
        <source>Repair %1 has been undone.</source>
        <translation>修复 %1 已撤销。</translation>
    </message>
    <message>
        <source>About gpuready</source>
        <translation>关于 gpuready</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可协议</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>许可协议正文</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>声明</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt %1 under the GNU LGPL version 3. It is not made or endorsed by NVIDIA.</source>
        <translation>本程序是采用 MIT 许可协议的自由软件，依据 GNU LGPL 第 3 版使用 Qt %1。它并非由 NVIDIA 制作或认可。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>被隐藏</translation>
    </message>
    <message>
        <source>not working</source>
        <translation>无法工作</translation>
    </message>
    <message>
        <source>too old</source>
        <translation>太旧</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>仅 CPU</translation>
    </message>
    <message>
        <source>too new</source>
        <translation>太新</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>files missing</source>
        <translation>缺少文件</translation>
    </message>
    <message>
        <source>not on PATH</source>
        <translation>不在 PATH 中</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>wrong version</source>
        <translation>版本不对</translation>
    </message>
    <message>
        <source>wrong file</source>
        <translation>文件不对</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>显卡</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Framework</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo repair %1</source>
        <translation>撤销修复 %1</translation>
    </message>
    <message>
        <source>Start with &quot;Fix my PATH&quot;</source>
        <translation>启动后直接“修复我的 PATH”</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1, %2/s</source>
        <translation>%1，%2/秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1, %2/s, about %3 left</source>
        <translation>%1，%2/秒，还需约 %3</translation>
    </message>
    <message>
        <source>Finding: %1</source>
        <translation>诊断代码：%1</translation>
    </message>
    <message>
        <source>This is why the GPU is not used</source>
        <translation>GPU 没有被使用的原因</translation>
    </message>
    <message>
        <source>Copying files cannot help here. This is what does.</source>
        <translation>复制文件解决不了这个问题，请这样做。</translation>
    </message>
    <message>
        <source>There is nothing to repair</source>
        <translation>没有需要修复的问题</translation>
    </message>
    <message>
        <source>Also found</source>
        <translation>其他发现</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>Show the &amp;repair</source>
        <translation>查看修复方案(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Fix my PATH</source>
        <translation>修复我的 PATH(&amp;F)</translation>
    </message>
    <message>
        <source>One click puts your CUDA folders on PATH and tidies their entries. You can undo it.</source>
        <translation>一键把 CUDA 文件夹加入 PATH，并整理相关条目。可以撤销。</translation>
    </message>
    <message>
        <source>Pythons on this computer</source>
        <translation>这台电脑上的 Python</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Add a &amp;Python…</source>
        <translation>添加 Python(&amp;P)…</translation>
    </message>
    <message>
        <source>Chec&amp;k again</source>
        <translation>重新检查(&amp;K)</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>&amp;Test the GPU</source>
        <translation>测试 GPU(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>Checking this computer…</source>
        <translation>正在检查这台电脑…</translation>
    </message>
    <message>
        <source>This computer could not be checked.</source>
        <translation>无法检查这台电脑。</translation>
    </message>
    <message>
        <source>Nothing to check</source>
        <translation>无需检查</translation>
    </message>
    <message>
        <source>Choose a Python program</source>
        <translation>选择 Python 程序</translation>
    </message>
    <message>
        <source>Page contents</source>
        <translation>页面内容</translation>
    </message>
    <message>
        <source>Nothing needs downloading.</source>
        <translation>无需下载任何文件。</translation>
    </message>
    <message>
        <source>It downloads %1.</source>
        <translation>需要下载 %1。</translation>
    </message>
    <message>
        <source>It downloads several hundred MB or more.</source>
        <translation>需要下载几百 MB 或更多。</translation>
    </message>
    <message>
        <source>The files take about %1.</source>
        <translation>文件约占 %1。</translation>
    </message>
    <message>
        <source>The drive has %1 free.</source>
        <translation>磁盘还有 %1 可用。</translation>
    </message>
    <message>
        <source>You can undo this at any time.</source>
        <translation>你随时可以撤销。</translation>
    </message>
    <message>
        <source>&amp;I have read and accept these licences</source>
        <translation>我已阅读并接受这些许可协议(&amp;I)</translation>
    </message>
    <message>
        <source>The best place (recommended)</source>
        <translation>最合适的位置（推荐）</translation>
    </message>
    <message>
        <source>The CUDA toolkit&apos;s folder</source>
        <translation>CUDA 工具包的文件夹</translation>
    </message>
    <message>
        <source>My own folder, without administrator rights</source>
        <translation>我自己的文件夹，无需管理员权限</translation>
    </message>
    <message>
        <source>A folder for that one Python</source>
        <translation>仅供该 Python 使用的文件夹</translation>
    </message>
    <message>
        <source>Archives</source>
        <translation>压缩包</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清除(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Folder…</source>
        <translation>文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose a folder with CUDA or cuDNN files</source>
        <translation>选择含有 CUDA 或 cuDNN 文件的文件夹</translation>
    </message>
    <message>
        <source>Archi&amp;ve…</source>
        <translation>压缩包(&amp;V)…</translation>
    </message>
    <message>
        <source>Choose a CUDA or cuDNN archive</source>
        <translation>选择 CUDA 或 cuDNN 压缩包</translation>
    </message>
    <message>
        <source>&amp;Put the files in:</source>
        <translation>文件放到(&amp;P)：</translation>
    </message>
    <message>
        <source>Use files that I have:</source>
        <translation>使用已有的文件：</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>正在制定方案</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>or drop a classmate&apos;s folder or an archive here</source>
        <translation>也可以把同学的文件夹或压缩包拖到这里</translation>
    </message>
    <message>
        <source>Working out the repair…</source>
        <translation>正在制定修复方案…</translation>
    </message>
    <message>
        <source>No repair is possible with these choices</source>
        <translation>按当前的选择无法修复</translation>
    </message>
    <message>
        <source>This is what the repair will do</source>
        <translation>修复将进行以下操作</translation>
    </message>
    <message>
        <source>&amp;Repair</source>
        <translation>修复(&amp;R)</translation>
    </message>
    <message>
        <source>(not set)</source>
        <translation>（未设置）</translation>
    </message>
    <message>
        <source>Before:</source>
        <translation>修改前：</translation>
    </message>
    <message>
        <source>After:</source>
        <translation>修改后：</translation>
    </message>
    <message>
        <source>%1 before and after</source>
        <translation>%1 修改前后对比</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Progress of this step</source>
        <translation>当前步骤的进度</translation>
    </message>
    <message>
        <source>Repairing…</source>
        <translation>正在修复…</translation>
    </message>
    <message>
        <source>Fixing your PATH…</source>
        <translation>正在修复你的 PATH…</translation>
    </message>
    <message>
        <source>Testing the GPU…</source>
        <translation>正在测试 GPU…</translation>
    </message>
    <message>
        <source>Undoing the repair…</source>
        <translation>正在撤销修复…</translation>
    </message>
    <message>
        <source>Cancel puts everything back as it was.</source>
        <translation>点击“取消”会把一切恢复原状。</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Checking the files</source>
        <translation>正在检查文件</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>处理中</translation>
    </message>
    <message>
        <source>&amp;See what helps</source>
        <translation>查看解决办法(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Cancelled. Your computer is as it was.</source>
        <translation>已取消。你的电脑保持原样。</translation>
    </message>
    <message>
        <source>That did not work. Your computer is as it was.</source>
        <translation>操作没有成功。你的电脑保持原样。</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>操作没有成功。</translation>
    </message>
    <message>
        <source>Files and settings are as they were before it.</source>
        <translation>文件和设置已恢复到修复之前的状态。</translation>
    </message>
    <message>
        <source>The repair is in place, but the GPU test failed.</source>
        <translation>修复已生效，但 GPU 测试失败了。</translation>
    </message>
    <message>
        <source>The GPU test failed.</source>
        <translation>GPU 测试失败了。</translation>
    </message>
    <message>
        <source>Your GPU works.</source>
        <translation>你的 GPU 可以正常使用。</translation>
    </message>
    <message>
        <source>Your PATH has been fixed.</source>
        <translation>你的 PATH 已修复。</translation>
    </message>
    <message>
        <source>Changing PATH cannot repair this, so nothing was changed.</source>
        <translation>修改 PATH 解决不了这个问题，因此未作任何改动。</translation>
    </message>
    <message>
        <source>Your PATH is in order. Nothing was changed.</source>
        <translation>你的 PATH 没有问题，未作任何改动。</translation>
    </message>
    <message>
        <source>Still open: %1</source>
        <translation>尚未解决：%1</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>已完成的操作</translation>
    </message>
    <message>
        <source>Tested in %1</source>
        <translation>测试环境：%1</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>From the card to the framework</source>
        <translation>从显卡到框架</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>历史记录(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>关于(&amp;A)</translation>
    </message>
    <message>
        <source>Change the language</source>
        <translation>切换语言</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>文件：%1</translation>
    </message>
    <message>
        <source>It loads %1 from %2</source>
        <translation>它会从 %2 加载 %1</translation>
    </message>
    <message>
        <source>In WSL2, which is Linux inside Windows, %1 can use your card.</source>
        <translation>在 WSL2（Windows 里的 Linux）中，%1 可以使用你的显卡。</translation>
    </message>
    <message>
        <source>No build of %1 is known to work with your card. Your code still runs on the CPU.</source>
        <translation>目前没有已知能在你的显卡上运行的 %1 版本。你的代码仍可在 CPU 上运行。</translation>
    </message>
    <message>
        <source>Update the graphics driver first.</source>
        <translation>请先更新显卡驱动。</translation>
    </message>
    <message>
        <source>One build is untried on your card, and may work.</source>
        <translation>有一个版本尚未在你的显卡上验证过，或许可用。</translation>
    </message>
    <message>
        <source>This environment changes the search for libraries in a way that cannot be followed.</source>
        <translation>这个环境以无法分析的方式改变了库的搜索顺序。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts this Python without activating it.</source>
        <translation>“%1”启动这个 Python 时不会激活环境。</translation>
    </message>
    <message>
        <source>%1 and another package each bring Intel&apos;s OpenMP. Used together, they stop with &quot;OMP: Error #15&quot;.</source>
        <translation>%1 和另一个包各自带有 Intel OpenMP。同时使用时会因“OMP: Error #15”而退出。</translation>
    </message>
    <message>
        <source>If that happens, install NumPy with pip instead of conda, or keep the two in separate environments.</source>
        <translation>如果出现这种情况，请改用 pip 而不是 conda 安装 NumPy，或把两者放在不同的环境中。</translation>
    </message>
    <message>
        <source>%1 cannot find %2, with which it compiles code for the GPU.</source>
        <translation>%1 找不到用于编译 GPU 代码的 %2。</translation>
    </message>
    <message>
        <source>Run: %1</source>
        <translation>请运行：%1</translation>
    </message>
    <message>
        <source>%1 is cuDNN %2, which no longer supports your %3.</source>
        <translation>%1 是 cuDNN %2，它已不再支持你的 %3。</translation>
    </message>
    <message>
        <source>%1 is version %2, but %3 needs %4 or later.</source>
        <translation>%1 的版本是 %2，但 %3 需要 %4 或更高版本。</translation>
    </message>
    <message>
        <source>%1 does not have %2, which %3 needs.</source>
        <translation>%1 中没有 %3 所需的 %2。</translation>
    </message>
    <message>
        <source>%1 leads to %2, but %3 is needed.</source>
        <translation>%1 指向 %2，但需要的是 %3。</translation>
    </message>
    <message>
        <source>The card&apos;s compute capability is %1, and the build uses CUDA %2.</source>
        <translation>显卡的计算能力是 %1，此版本使用 CUDA %2。</translation>
    </message>
    <message>
        <source>Its machine code is for: %1. Its PTX, which the driver can compile, is for: %2.</source>
        <translation>它的机器码适用于：%1。可由驱动编译的 PTX 适用于：%2。</translation>
    </message>
    <message>
        <source>Its users report that it fails on such cards.</source>
        <translation>据其用户报告，它无法在这类显卡上运行。</translation>
    </message>
    <message>
        <source>The build needs CUDA %1, but the driver ends at %2.</source>
        <translation>此版本需要 CUDA %1，但驱动最高只支持 %2。</translation>
    </message>
    <message>
        <source>Install the newest driver from https://www.nvidia.com/drivers in Windows itself, then run &quot;wsl --shutdown&quot;. Never install a driver inside WSL2.</source>
        <translation>请在 Windows 中从 https://www.nvidia.com/drivers 安装最新驱动，然后运行“wsl --shutdown”。切勿在 WSL2 内安装驱动。</translation>
    </message>
    <message>
        <source>Windows passes no NVIDIA driver on to WSL2.</source>
        <translation>Windows 没有向 WSL2 提供 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>%1 is untried on your %2.</source>
        <translation>%1 尚未在你的 %2 上验证过。</translation>
    </message>
    <message>
        <source>Test the GPU to find out. The first run compiles its kernels, which can take many minutes.</source>
        <translation>测试 GPU 即可确认。首次运行需要编译内核，可能要等很多分钟。</translation>
    </message>
    <message>
        <source>Move the old copy out of %1, and install the runtime from https://aka.ms/vs/17/release/vc_redist.x64.exe</source>
        <translation>请把旧文件移出 %1，并从这里安装运行库：https://aka.ms/vs/17/release/vc_redist.x64.exe</translation>
    </message>
    <message>
        <source>Update the C++ library: with conda, libstdcxx-ng. Or take the old copy&apos;s folder off LD_LIBRARY_PATH.</source>
        <translation>请更新 C++ 库（conda 中为 libstdcxx-ng），或把旧文件所在的文件夹从 LD_LIBRARY_PATH 中去掉。</translation>
    </message>
    <message>
        <source>This file comes with %1 or a package that it needs. Reinstall it in this environment.</source>
        <translation>这个文件随 %1 或它依赖的包一起提供。请在此环境中重新安装。</translation>
    </message>
    <message>
        <source>The driver is in order. The repair adds a link with this name to it.</source>
        <translation>驱动没有问题。修复会为它添加一个使用此名称的链接。</translation>
    </message>
    <message>
        <source>%1 needs a newer Visual C++ runtime (%2).</source>
        <translation>%1 需要更新的 Visual C++ 运行库（%2）。</translation>
    </message>
    <message>
        <source>%1 finds the wrong version of %2.</source>
        <translation>%1 找到的 %2 版本不对。</translation>
    </message>
    <message>
        <source>The %1 that %2 finds lacks a function: it belongs to another version.</source>
        <translation>%2 找到的 %1 缺少一个函数：它属于另一个版本。</translation>
    </message>
    <message>
        <source>%1 may need %2, which cannot be found.</source>
        <translation>%1 可能需要 %2，但找不到它。</translation>
    </message>
    <message>
        <source>%1 are installed together, and overwrite each other&apos;s files.</source>
        <translation>同时安装了 %1，它们会互相覆盖文件。</translation>
    </message>
    <message>
        <source>%1 is the CPU-only build, although %2 has CUDA.</source>
        <translation>%2 支持 CUDA，但 %1 是仅 CPU 版本。</translation>
    </message>
    <message>
        <source>%1 does not belong to %2.</source>
        <translation>%1 与 %2 不配套。</translation>
    </message>
    <message>
        <source>It was built for version %1.</source>
        <translation>它是为 %1 版构建的。</translation>
    </message>
    <message>
        <source>It was built for CUDA %1, not %2.</source>
        <translation>它是为 CUDA %1 构建的，而不是 %2。</translation>
    </message>
    <message>
        <source>This Python is 32-bit, and no framework is made for that.</source>
        <translation>这个 Python 是 32 位的，没有框架支持它。</translation>
    </message>
    <message>
        <source>Install a 64-bit Python from https://www.python.org/downloads and use that.</source>
        <translation>请从 https://www.python.org/downloads 安装并使用 64 位 Python。</translation>
    </message>
    <message>
        <source>This %1 was built for Python %2, but runs in Python %3.</source>
        <translation>这个 %1 是为 Python %2 构建的，却装在 Python %3 中。</translation>
    </message>
    <message>
        <source>%1 needs AVX instructions, which this processor lacks.</source>
        <translation>%1 需要 AVX 指令，但这颗处理器不支持。</translation>
    </message>
    <message>
        <source>%1 was built for NumPy 1, but NumPy %2 is installed.</source>
        <translation>%1 是为 NumPy 1 构建的，但安装的是 NumPy %2。</translation>
    </message>
    <message>
        <source>This conda environment takes %1 from your per-user packages, which every Python %2 shares.</source>
        <translation>这个 conda 环境用的是你的用户级包中的 %1，所有 Python %2 都共用这些包。</translation>
    </message>
    <message>
        <source>The repair turns the per-user packages off for this environment.</source>
        <translation>修复会在此环境中停用用户级包。</translation>
    </message>
    <message>
        <source>Run &quot;conda env config vars set PYTHONNOUSERSITE=1&quot;, activate the environment again, and install what it then lacks.</source>
        <translation>请运行“conda env config vars set PYTHONNOUSERSITE=1”，重新激活环境，再安装缺少的包。</translation>
    </message>
    <message>
        <source>Its own %1 %2 is in %3</source>
        <translation>它自己的 %1 %2 位于 %3</translation>
    </message>
    <message>
        <source>Close all windows of these programs, then open them again: %1.</source>
        <translation>请关闭这些程序的所有窗口，再重新打开：%1。</translation>
    </message>
    <message>
        <source>No folder that is searched has a %1 that can load.</source>
        <translation>被搜索的文件夹中都没有可加载的 %1。</translation>
    </message>
    <message>
        <source>gpuready&apos;s start-up hook loads this copy first, and a loaded library wins every later search.</source>
        <translation>gpuready 的启动钩子最先加载这一份，而已加载的库优先于之后的任何搜索。</translation>
    </message>
    <message>
        <source>%1 loads this very file, so no search takes place.</source>
        <translation>%1 直接加载这个文件，不进行搜索。</translation>
    </message>
    <message>
        <source>The first copy in the search wins. Its folder is searched as: %1.</source>
        <translation>最先搜到的一份会被加载。它所在文件夹的来源：%1。</translation>
    </message>
    <message>
        <source>This kind of load does not search PATH.</source>
        <translation>这种加载方式不搜索 PATH。</translation>
    </message>
    <message>
        <source>Windows does not promise an order among added folders, so another of them may win.</source>
        <translation>Windows 不保证附加文件夹之间的顺序，因此也可能加载其中的另一份。</translation>
    </message>
    <message>
        <source>start-up hook</source>
        <translation>启动钩子</translation>
    </message>
    <message>
        <source>named by the framework</source>
        <translation>框架指定</translation>
    </message>
    <message>
        <source>beside the importing file</source>
        <translation>调用方所在文件夹</translation>
    </message>
    <message>
        <source>Python&apos;s folder</source>
        <translation>Python 所在文件夹</translation>
    </message>
    <message>
        <source>added DLL folder</source>
        <translation>附加的 DLL 文件夹</translation>
    </message>
    <message>
        <source>system folder</source>
        <translation>系统文件夹</translation>
    </message>
    <message>
        <source>activated environment</source>
        <translation>已激活的环境</translation>
    </message>
    <message>
        <source>system PATH</source>
        <translation>系统 PATH</translation>
    </message>
    <message>
        <source>your PATH</source>
        <translation>你的 PATH</translation>
    </message>
    <message>
        <source>Passed over.</source>
        <translation>被跳过。</translation>
    </message>
    <message>
        <source>This one loads.</source>
        <translation>加载的是这一份。</translation>
    </message>
    <message>
        <source>Hidden by the copy above.</source>
        <translation>被上面那一份挡住。</translation>
    </message>
    <message>
        <source>Not searched.</source>
        <translation>不在搜索范围内。</translation>
    </message>
    <message>
        <source>Labelled as version %1.</source>
        <translation>标注的版本为 %1。</translation>
    </message>
    <message>
        <source>Version %1.</source>
        <translation>版本 %1。</translation>
    </message>
    <message>
        <source>Its version cannot be read.</source>
        <translation>无法读出它的版本。</translation>
    </message>
    <message>
        <source>A start-up hook cannot supply the name %1.</source>
        <translation>启动钩子无法提供 %1 这个名称。</translation>
    </message>
    <message>
        <source>It turns your per-user packages off in this environment. None is removed.</source>
        <translation>它会在此环境中停用你的用户级包，不会删除任何包。</translation>
    </message>
    <message>
        <source>Add the link %1</source>
        <translation>添加链接 %1</translation>
    </message>
    <message>
        <source>%1 is not a Python, but a placeholder that opens the Microsoft Store.</source>
        <translation>%1 不是 Python，只是一个用于打开 Microsoft Store 的占位程序。</translation>
    </message>
    <message>
        <source>Computing on the GPU</source>
        <translation>正在 GPU 上计算</translation>
    </message>
    <message>
        <source>It happened during the import.</source>
        <translation>发生在导入时。</translation>
    </message>
    <message>
        <source>It happened while it looked for the GPU.</source>
        <translation>发生在查找 GPU 时。</translation>
    </message>
    <message>
        <source>It happened during the test computation.</source>
        <translation>发生在测试计算时。</translation>
    </message>
    <message>
        <source>It happened during the training step.</source>
        <translation>发生在训练步骤中。</translation>
    </message>
    <message>
        <source>%1 crashed in the GPU test.</source>
        <translation>%1 在 GPU 测试中崩溃。</translation>
    </message>
    <message>
        <source>Update the graphics driver. If that does not help, install the framework in a new environment.</source>
        <translation>请更新显卡驱动。如果无效，请在新环境中安装该框架。</translation>
    </message>
    <message>
        <source>%1 stopped answering in the GPU test.</source>
        <translation>%1 在 GPU 测试中失去响应。</translation>
    </message>
    <message>
        <source>Two copies of Intel&apos;s OpenMP met. Install NumPy with pip instead of conda.</source>
        <translation>同时加载了两份 Intel OpenMP。请改用 pip 而不是 conda 安装 NumPy。</translation>
    </message>
    <message>
        <source>A training step ran on the GPU.</source>
        <translation>已在 GPU 上完成一步训练。</translation>
    </message>
    <message>
        <source>The training step failed.</source>
        <translation>训练步骤失败。</translation>
    </message>
    <message>
        <source>Starting %1. The driver first compiles it for your card, which can take many minutes.</source>
        <translation>正在启动 %1。驱动要先为你的显卡编译它，可能要等很多分钟。</translation>
    </message>
    <message>
        <source>Every copy of a library in load order: which wins, and why</source>
        <translation>按加载顺序列出一个库的每一份：加载哪一份，以及原因</translation>
    </message>
    <message>
        <source>&quot;which&quot; needs a library&apos;s name without a folder, such as cudnn or cudnn64_8.dll.</source>
        <translation>“which”需要一个不带文件夹的库名，例如 cudnn 或 cudnn64_8.dll。</translation>
    </message>
    <message>
        <source>No framework here loads %1. Give a whole file name to follow any library.</source>
        <translation>这里没有框架加载 %1。给出完整文件名即可追踪任意库。</translation>
    </message>
    <message>
        <source>Used by: %1</source>
        <translation>使用者：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in a terminal</source>
        <translation>终端中的“%1”</translation>
    </message>
    <message>
        <source>PyCharm (%1)</source>
        <translation>PyCharm（%1）</translation>
    </message>
    <message>
        <source>Jupyter (%1)</source>
        <translation>Jupyter（%1）</translation>
    </message>
    <message>
        <source>the project %1</source>
        <translation>项目 %1</translation>
    </message>
    <message>
        <source>%1, for native code in %2</source>
        <translation>%1：%2 中的原生代码</translation>
    </message>
    <message>
        <source>%1, for %2 in %3</source>
        <translation>%1：%3 中的 %2</translation>
    </message>
    <message>
        <source>needs AVX</source>
        <translation>需要 AVX</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>needs NumPy 1</source>
        <translation>需要 NumPy 1</translation>
    </message>
    <message>
        <source>not needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>Show where it looks</source>
        <translation>查看它在哪里查找</translation>
    </message>
    <message>
        <source>&amp;Which file loads?</source>
        <translation>加载哪个文件(&amp;W)？</translation>
    </message>
    <message>
        <source>Which file loads?</source>
        <translation>加载哪个文件？</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>库</translation>
    </message>
    <message>
        <source>The folders in search order</source>
        <translation>按搜索顺序排列的文件夹</translation>
    </message>
    <message>
        <source>%1 folders without it</source>
        <translation>%1 个没有该文件的文件夹</translation>
    </message>
    <message>
        <source>The manifest of %1 %2 lists no archive that can be used.</source>
        <translation>%1 %2 的清单中没有可用的压缩包。</translation>
    </message>
    <message>
        <source>Making a new environment with %1</source>
        <translation>正在新建含 %1 的环境</translation>
    </message>
    <message>
        <source>Installing %1</source>
        <translation>正在安装 %1</translation>
    </message>
    <message>
        <source>%1 is not safe to unpack: its member %2 points outside its folder.</source>
        <translation>解压 %1 不安全：其中的 %2 指向文件夹之外。</translation>
    </message>
    <message>
        <source>Downloading %1 archives</source>
        <translation>正在下载 %1 个压缩包</translation>
    </message>
    <message>
        <source>packages</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>a new environment</source>
        <translation>新环境</translation>
    </message>
    <message>
        <source>%1 is not the file that was put into this kit. Have the kit made again.</source>
        <translation>%1 不是当初放入离线包的那个文件。请重新制作离线包。</translation>
    </message>
    <message>
        <source>Fetching %1</source>
        <translation>正在获取 %1</translation>
    </message>
    <message>
        <source>This command failed: %1</source>
        <translation>此命令失败：%1</translation>
    </message>
    <message>
        <source>%1 is a build without CUDA, so nothing was uninstalled.</source>
        <translation>%1 是不含 CUDA 的版本，因此没有卸载任何东西。</translation>
    </message>
    <message>
        <source>conda finds nothing to change for %1.</source>
        <translation>conda 认为 %1 无需更改。</translation>
    </message>
    <message>
        <source>No address is known for %1. Give --mirror.</source>
        <translation>没有 %1 的下载地址。请指定 --mirror。</translation>
    </message>
    <message>
        <source>It leads away from NVIDIA, to %1.</source>
        <translation>它从 NVIDIA 跳转到了 %1。</translation>
    </message>
    <message>
        <source>It is a web page, not the archive. Your network may want you to log in first.</source>
        <translation>收到的是网页，而不是压缩包。你的网络可能需要先登录。</translation>
    </message>
    <message>
        <source>It is larger than the file that was expected.</source>
        <translation>它比预期的文件大。</translation>
    </message>
    <message>
        <source>It is not the expected file: its SHA-256 is %1 instead of %2.</source>
        <translation>它不是预期的文件：SHA-256 是 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>Make a new environment with %1</source>
        <translation>新建含 %1 的环境</translation>
    </message>
    <message>
        <source>Add a Jupyter kernel</source>
        <translation>添加 Jupyter 内核</translation>
    </message>
    <message>
        <source>Install %1 in %2</source>
        <translation>在 %2 中安装 %1</translation>
    </message>
    <message>
        <source>The packages that it replaces are backed up, so that undo needs no network.</source>
        <translation>被替换的包会先备份，撤销时无需联网。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s licences restrict passing its files on. Whoever hands this kit out, and whoever uses it, has to read and keep to them.</source>
        <translation>NVIDIA 的许可协议限制转发其文件。分发和使用此离线包的人都必须阅读并遵守这些协议。</translation>
    </message>
    <message>
        <source>For CUDA %1 it has to be downloaded by hand. An archive that you save in Downloads is picked up: %2</source>
        <translation>适用于 CUDA %1 的版本只能手动下载。保存到“下载”文件夹的压缩包会被自动找到：%2</translation>
    </message>
    <message>
        <source>No other version of it fits the libraries that you have, or changing packages is not allowed.</source>
        <translation>没有其他版本适合你现有的库，或者未允许更改软件包。</translation>
    </message>
    <message>
        <source>This line names no package, and is left out: %1</source>
        <translation>此行不是软件包，已略过：%1</translation>
    </message>
    <message>
        <source>The pin %1 is replaced.</source>
        <translation>指定的 %1 将被替换。</translation>
    </message>
    <message>
        <source>%1 needs Python %2 to %3, and this computer has none. Install Miniforge from https://conda-forge.org/download and try again: it can fetch any Python. Or install one from https://www.python.org/downloads</source>
        <translation>%1 需要 Python %2 至 %3，但这台电脑上没有。请从 https://conda-forge.org/download 安装 Miniforge 后重试，它可以获取任意版本的 Python。也可以从这里安装：https://www.python.org/downloads</translation>
    </message>
    <message>
        <source>The page of %1 lists no manifest. Your network may want you to log in first.</source>
        <translation>%1 的页面上没有清单。你的网络可能需要先登录。</translation>
    </message>
    <message>
        <source>%1 is not a folder on a fixed drive of this computer.</source>
        <translation>%1 不是本机固定磁盘上的文件夹。</translation>
    </message>
    <message>
        <source>What was installed in %1 is not a build with CUDA, so it was taken back.</source>
        <translation>安装到 %1 的不是 CUDA 版本，已撤回。</translation>
    </message>
    <message>
        <source>%1 names no package. Give a requirements.txt or an environment.yml.</source>
        <translation>%1 中没有任何软件包。请提供 requirements.txt 或 environment.yml。</translation>
    </message>
    <message>
        <source>%1 is not a folder that you can write.</source>
        <translation>%1 不是你可以写入的文件夹。</translation>
    </message>
    <message>
        <source>%1 is not on a fixed drive. Your libraries would come and go with it.</source>
        <translation>%1 不在固定磁盘上。它一旦断开，库也就不见了。</translation>
    </message>
    <message>
        <source>Write the libraries into a folder, for repairs without a network</source>
        <translation>把库写入文件夹，供离线修复使用</translation>
    </message>
    <message>
        <source>Show or clear the downloads, or keep all large files in DIR</source>
        <translation>查看或清除下载缓存，或把所有大文件改存到 DIR</translation>
    </message>
    <message>
        <source>Learn the newest CUDA and cuDNN downloads from NVIDIA</source>
        <translation>从 NVIDIA 获取最新的 CUDA 和 cuDNN 下载清单</translation>
    </message>
    <message>
        <source>Take libraries and wheels from here (repeatable)</source>
        <translation>从这里获取库和 wheel 文件（可重复）</translation>
    </message>
    <message>
        <source>Use the libraries in this folder where they are</source>
        <translation>直接使用此文件夹中的库，不复制</translation>
    </message>
    <message>
        <source>What changes: cuda-bin, user, environment or packages</source>
        <translation>更改的位置：cuda-bin、user、environment 或 packages</translation>
    </message>
    <message>
        <source>Let pip, uv or conda fetch and change packages</source>
        <translation>允许 pip、uv 或 conda 获取并更改软件包</translation>
    </message>
    <message>
        <source>A course&apos;s requirements.txt or environment.yml</source>
        <translation>课程提供的 requirements.txt 或 environment.yml</translation>
    </message>
    <message>
        <source>Bring this Python&apos;s other packages along</source>
        <translation>同时安装此 Python 的其他包</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a folder.</source>
        <translation>“%1”需要一个文件夹。</translation>
    </message>
    <message>
        <source>The catalog now has the downloads of: %1</source>
        <translation>目录现已包含以下版本的下载：%1</translation>
    </message>
    <message>
        <source>Add this to the plan?</source>
        <translation>要把这些加入方案吗？</translation>
    </message>
    <message>
        <source>Read the licences above, then add --accept-licenses.</source>
        <translation>请阅读上面的许可协议，然后加上 --accept-licenses。</translation>
    </message>
    <message>
        <source>For that, add --target packages --allow-packages.</source>
        <translation>如需这样做，请加上 --target packages --allow-packages。</translation>
    </message>
    <message>
        <source>With --allow-packages, the plan would also do this:</source>
        <translation>加上 --allow-packages 后，方案还会执行：</translation>
    </message>
    <message>
        <source>Your new Python is %1</source>
        <translation>你的新 Python 是 %1</translation>
    </message>
    <message>
        <source>In a terminal: %1</source>
        <translation>在终端中：%1</translation>
    </message>
    <message>
        <source>In PyCharm: Settings &gt; Python Interpreter &gt; Add Interpreter &gt; Select existing, and choose that file.</source>
        <translation>在 PyCharm 中：设置 &gt; Python 解释器 &gt; 添加解释器 &gt; 选择现有，然后选择该文件。</translation>
    </message>
    <message>
        <source>In VS Code: press Ctrl+Shift+P, choose &quot;Python: Select Interpreter&quot;, and enter that path.</source>
        <translation>在 VS Code 中：按 Ctrl+Shift+P，选择“Python: 选择解释器”，然后输入该路径。</translation>
    </message>
    <message>
        <source>In Jupyter: install ipykernel in it with pip, then run: %1</source>
        <translation>在 Jupyter 中：先用 pip 在其中安装 ipykernel，然后运行：%1</translation>
    </message>
    <message>
        <source>In Jupyter: choose the kernel &quot;%1 (GPU)&quot;.</source>
        <translation>在 Jupyter 中：选择内核“%1 (GPU)”。</translation>
    </message>
    <message>
        <source>The kit is in %1. On another computer, drop that folder on the wizard&apos;s plan, or run: %2</source>
        <translation>离线包位于 %1。在其他电脑上，把该文件夹拖到向导的方案页，或运行：%2</translation>
    </message>
    <message>
        <source>Or change %1 to %2, which fits the libraries that you have.</source>
        <translation>也可以把 %1 换成 %2，它适合你现有的库。</translation>
    </message>
    <message>
        <source>Libraries, downloads, backups and new environments go into %1</source>
        <translation>库、下载、备份和新环境都存放在 %1</translation>
    </message>
    <message>
        <source>%1 has more room: %2.</source>
        <translation>%1 的空间更大：%2。</translation>
    </message>
    <message>
        <source>The downloads that are kept take %1.</source>
        <translation>保留的下载占用 %1。</translation>
    </message>
    <message>
        <source>Show the &amp;plan</source>
        <translation>查看方案(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>New environment</source>
        <translation>新建环境</translation>
    </message>
    <message>
        <source>gpuready picks the newest Python, framework, CUDA and cuDNN that your card and driver can run. Your other environments stay as they are.</source>
        <translation>gpuready 会选择你的显卡和驱动能运行的最新 Python、框架、CUDA 和 cuDNN。其他环境保持不变。</translation>
    </message>
    <message>
        <source>The newest that works</source>
        <translation>可用的最新版本</translation>
    </message>
    <message>
        <source>&amp;Framework:</source>
        <translation>框架(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Version:</source>
        <translation>版本(&amp;V)：</translation>
    </message>
    <message>
        <source>Your course&apos;s list:</source>
        <translation>课程的依赖清单：</translation>
    </message>
    <message>
        <source>Optional: requirements.txt or environment.yml</source>
        <translation>可选：requirements.txt 或 environment.yml</translation>
    </message>
    <message>
        <source>&amp;Also install the other packages of the selected Python, and add a Jupyter kernel</source>
        <translation>同时安装所选 Python 的其他包，并添加 Jupyter 内核(&amp;A)</translation>
    </message>
    <message>
        <source>Class kit</source>
        <translation>班级离线包</translation>
    </message>
    <message>
        <source>A kit is a folder on a USB stick or a share, with the libraries that the frameworks on this computer need. Classmates repair from it without a network.</source>
        <translation>离线包是 U 盘或共享位置上的一个文件夹，里面有这台电脑上的框架所需的库。同学们不联网也能用它修复。</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>文件夹：</translation>
    </message>
    <message>
        <source>&amp;Also fetch the frameworks&apos; wheels with pip</source>
        <translation>同时用 pip 获取框架的 wheel 文件(&amp;A)</translation>
    </message>
    <message>
        <source>New &amp;environment…</source>
        <translation>新建环境(&amp;E)…</translation>
    </message>
    <message>
        <source>C&amp;lass kit…</source>
        <translation>班级离线包(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Storage…</source>
        <translation>存储位置(&amp;S)…</translation>
    </message>
    <message>
        <source>The packages can take several GB.</source>
        <translation>这些包可能有几个 GB。</translation>
    </message>
    <message>
        <source>This computer stays as it is.</source>
        <translation>这台电脑保持不变。</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>创建(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Write the kit</source>
        <translation>写入离线包(&amp;W)</translation>
    </message>
    <message>
        <source>Nowhere: change the framework to fit</source>
        <translation>不放文件：更换框架版本</translation>
    </message>
    <message>
        <source>That is not possible on this computer</source>
        <translation>在这台电脑上无法做到</translation>
    </message>
    <message>
        <source>This is what will be done</source>
        <translation>将要执行以下操作</translation>
    </message>
    <message>
        <source>&amp;Use the roomier drive</source>
        <translation>改用空间更大的磁盘(&amp;U)</translation>
    </message>
    <message>
        <source>Open NVIDIA&apos;s page</source>
        <translation>打开 NVIDIA 的页面</translation>
    </message>
    <message>
        <source>Plan that instead</source>
        <translation>改用这个方案</translation>
    </message>
    <message>
        <source>What pip or conda prints</source>
        <translation>pip 或 conda 的输出</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>The kit is ready.</source>
        <translation>离线包已就绪。</translation>
    </message>
    <message>
        <source>The packages are in place. One step is left: their libraries.</source>
        <translation>软件包已装好。还剩一步：它们所需的库。</translation>
    </message>
    <message>
        <source>&amp;Delete the downloads</source>
        <translation>删除下载缓存(&amp;D)</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储位置</translation>
    </message>
    <message>
        <source>&amp;Another folder…</source>
        <translation>其他文件夹(&amp;A)…</translation>
    </message>
    <message>
        <source>The files of earlier repairs stay where they are, and can still be undone.</source>
        <translation>之前修复的文件留在原处，仍然可以撤销。</translation>
    </message>
    <message>
        <source>%1 %2 is new.</source>
        <translation>新增了 %1 %2。</translation>
    </message>
    <message>
        <source>%1 is gone.</source>
        <translation>%1 不见了。</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3.</source>
        <translation>%1 从 %2 变成了 %3。</translation>
    </message>
    <message>
        <source>The driver went from %1 to %2.</source>
        <translation>驱动从 %1 变成了 %2。</translation>
    </message>
    <message>
        <source>%1 was replaced. It was version %2.</source>
        <translation>%1 被替换了，原来是 %2 版。</translation>
    </message>
    <message>
        <source>%1 is no longer on %2.</source>
        <translation>%1 已不在 %2 中。</translation>
    </message>
    <message>
        <source>A new %1 entry, %2, now hides your %3.</source>
        <translation>%1 中的新条目 %2 挡住了你的 %3。</translation>
    </message>
    <message>
        <source>%1 now loads in place of %2.</source>
        <translation>现在加载的是 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>It worked on %1.</source>
        <translation>它在 %1 还能正常使用。</translation>
    </message>
    <message>
        <source>a GPU library</source>
        <translation>某个 GPU 库</translation>
    </message>
    <message>
        <source>Check that Python before you download anything: the text alone often misleads.</source>
        <translation>下载之前请先检查那个 Python：只看报错常常会误判。</translation>
    </message>
    <message>
        <source>The framework cannot find %1.</source>
        <translation>框架找不到 %1。</translation>
    </message>
    <message>
        <source>The framework finds a damaged copy of %1.</source>
        <translation>框架找到的 %1 已损坏。</translation>
    </message>
    <message>
        <source>A wrong copy hides the right one of %1.</source>
        <translation>错误的副本挡住了正确的 %1。</translation>
    </message>
    <message>
        <source>The framework cannot load %1: that file, or one that it needs, is 32-bit or damaged.</source>
        <translation>框架无法加载 %1：它或它依赖的文件是 32 位的，或者已损坏。</translation>
    </message>
    <message>
        <source>Files of different versions are mixed, so %1 lacks a function or cannot find one.</source>
        <translation>不同版本的文件混在了一起，导致 %1 缺少或找不到某个函数。</translation>
    </message>
    <message>
        <source>The framework finds the wrong version of %1.</source>
        <translation>框架找到的 %1 版本不对。</translation>
    </message>
    <message>
        <source>The framework cannot load %1, and the text does not say why.</source>
        <translation>框架无法加载 %1，报错中没有说明原因。</translation>
    </message>
    <message>
        <source>Check that Python: gpuready then shows the cause and the repair.</source>
        <translation>请检查那个 Python，gpuready 会给出原因和修复方案。</translation>
    </message>
    <message>
        <source>The framework finds no NVIDIA card.</source>
        <translation>框架找不到 NVIDIA 显卡。</translation>
    </message>
    <message>
        <source>The framework finds no NVIDIA driver.</source>
        <translation>框架找不到 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>Without an NVIDIA card, this is harmless.</source>
        <translation>如果没有 NVIDIA 显卡，可以忽略。</translation>
    </message>
    <message>
        <source>The graphics driver is too old for this build.</source>
        <translation>显卡驱动对这个版本来说太旧了。</translation>
    </message>
    <message>
        <source>That package is not made for this Python.</source>
        <translation>那个包不适用于这个 Python。</translation>
    </message>
    <message>
        <source>This build needs AVX instructions, which the processor lacks.</source>
        <translation>这个版本需要 AVX 指令，但处理器不支持。</translation>
    </message>
    <message>
        <source>Packages are installed together that do not belong together.</source>
        <translation>装在一起的包互不匹配。</translation>
    </message>
    <message>
        <source>That version has no GPU build for this system.</source>
        <translation>那个版本在此系统上没有 GPU 版。</translation>
    </message>
    <message>
        <source>The installed build is for the CPU only. No CUDA file can change that.</source>
        <translation>安装的是仅支持 CPU 的版本，任何 CUDA 文件都改变不了这一点。</translation>
    </message>
    <message>
        <source>Your card is too old for this build.</source>
        <translation>你的显卡对这个版本来说太旧了。</translation>
    </message>
    <message>
        <source>This build has no code for your card, which is probably too new for it.</source>
        <translation>这个版本没有适用于你的显卡的代码，多半是显卡太新。</translation>
    </message>
    <message>
        <source>A package was built for another NumPy than the installed one.</source>
        <translation>某个包所需的 NumPy 与已安装的版本不同。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s Visual C++ runtime is missing.</source>
        <translation>缺少微软的 Visual C++ 运行库。</translation>
    </message>
    <message>
        <source>The framework loads another cuDNN than it was built for.</source>
        <translation>框架加载的 cuDNN 不是它所需的版本。</translation>
    </message>
    <message>
        <source>A part of CUDA&apos;s compiler, such as ptxas or libdevice, cannot be found.</source>
        <translation>找不到 CUDA 编译器的某个部分，例如 ptxas 或 libdevice。</translation>
    </message>
    <message>
        <source>Two packages each bring their own OpenMP.</source>
        <translation>两个包各自带了一份 OpenMP。</translation>
    </message>
    <message>
        <source>The framework sees no GPU, and the text does not say why.</source>
        <translation>框架识别不到 GPU，报错中没有说明原因。</translation>
    </message>
    <message>
        <source>A call to the GPU failed, and the text does not say why.</source>
        <translation>调用 GPU 失败，报错中没有说明原因。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU, and try again.</source>
        <translation>请关闭其他使用 GPU 的程序后重试。</translation>
    </message>
    <message>
        <source>The memory ran out. Nothing is wrong with your set-up.</source>
        <translation>内存或显存不足。你的环境配置没有问题。</translation>
    </message>
    <message>
        <source>Use smaller batches or fewer workers, and close other programs. For a paging file that is too small, enlarge it.</source>
        <translation>请减小批大小或工作进程数，并关闭其他程序。如果提示页面文件太小，请把它调大。</translation>
    </message>
    <message>
        <source>These messages are harmless.</source>
        <translation>这些消息没有影响。</translation>
    </message>
    <message>
        <source>You can ignore them.</source>
        <translation>可以忽略它们。</translation>
    </message>
    <message>
        <source>This is not a fault of the GPU set-up.</source>
        <translation>这不是 GPU 环境配置的问题。</translation>
    </message>
    <message>
        <source>Look at your code, your data, or the package that the message names.</source>
        <translation>请检查你的代码、数据或报错中提到的包。</translation>
    </message>
    <message>
        <source>gpuready does not know this message.</source>
        <translation>gpuready 不认识这条消息。</translation>
    </message>
    <message>
        <source>Paste the whole output, or check that Python: a check does not need the message.</source>
        <translation>请粘贴完整的输出，或直接检查那个 Python：检查不需要报错内容。</translation>
    </message>
    <message>
        <source>The card&apos;s compute capability is %1.</source>
        <translation>显卡的计算能力是 %1。</translation>
    </message>
    <message>
        <source>The build needs %1 or more.</source>
        <translation>这个版本需要 %1 或更高。</translation>
    </message>
    <message>
        <source>That means CUDA %1.</source>
        <translation>这对应 CUDA %1。</translation>
    </message>
    <message>
        <source>That means cuDNN %1.</source>
        <translation>这对应 cuDNN %1。</translation>
    </message>
    <message>
        <source>It loaded cuDNN %1.</source>
        <translation>加载的是 cuDNN %1。</translation>
    </message>
    <message>
        <source>It was built for cuDNN %1.</source>
        <translation>它需要的是 cuDNN %1。</translation>
    </message>
    <message>
        <source>The driver ends at CUDA %1.</source>
        <translation>驱动最高支持 CUDA %1。</translation>
    </message>
    <message>
        <source>NumPy %1 is installed.</source>
        <translation>已安装的是 NumPy %1。</translation>
    </message>
    <message>
        <source>%1 was written by a newer gpuready. Update gpuready to open it.</source>
        <translation>%1 由更新版本的 gpuready 生成。请升级 gpuready 后再打开。</translation>
    </message>
    <message>
        <source>%1 is not a gpuready report, or is cut short.</source>
        <translation>%1 不是 gpuready 报告，或者不完整。</translation>
    </message>
    <message>
        <source>%1 is larger than 64 MB. Give only the end of the log.</source>
        <translation>%1 超过 64 MB。请只提供日志的末尾部分。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 是空的。</translation>
    </message>
    <message>
        <source>%1 exists and is not a report. Choose another name.</source>
        <translation>%1 已存在，而且不是报告。请换一个名字。</translation>
    </message>
    <message>
        <source>%1 holds no report.</source>
        <translation>%1 中没有报告。</translation>
    </message>
    <message>
        <source>Name the cause of an error message, from FILE or standard input</source>
        <translation>说明报错的原因，从 FILE 或标准输入读取</translation>
    </message>
    <message>
        <source>Write a report for a teacher, without your names</source>
        <translation>生成给老师看的报告，不含你的用户名和计算机名</translation>
    </message>
    <message>
        <source>Diagnose a report, or group a folder of them by cause</source>
        <translation>诊断一份报告，或按原因汇总文件夹中的报告</translation>
    </message>
    <message>
        <source>Print only a short summary for a forum</source>
        <translation>只输出适合发到论坛的简短摘要</translation>
    </message>
    <message>
        <source>Paste the message, then press Enter and %1.</source>
        <translation>请粘贴报错，然后按回车，再按 %1。</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>输入的内容</translation>
    </message>
    <message>
        <source>That is the whole report. Save it?</source>
        <translation>以上是报告的全部内容。要保存吗？</translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation>报告已保存到 %1</translation>
    </message>
    <message>
        <source>gpuready report</source>
        <translation>gpuready 报告</translation>
    </message>
    <message>
        <source>Paste an error message here, or drop a log or a report</source>
        <translation>把报错粘贴到这里，或拖入日志或报告</translation>
    </message>
    <message>
        <source>What the message means</source>
        <translation>报错的含义</translation>
    </message>
    <message>
        <source>The message comes from %1</source>
        <translation>报错来自 %1</translation>
    </message>
    <message>
        <source>Chec&amp;k this computer</source>
        <translation>检查这台电脑(&amp;K)</translation>
    </message>
    <message>
        <source>Chec&amp;k that Python</source>
        <translation>检查那个 Python(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>报告(&amp;R)…</translation>
    </message>
    <message>
        <source>This is a report from another computer. Nothing here changes yours.</source>
        <translation>这是另一台电脑的报告，不会改动你的电脑。</translation>
    </message>
    <message>
        <source>What the repair would do there</source>
        <translation>在那台电脑上的修复方案</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>This is the whole report. Your user name, your computer&apos;s name and unrelated variables are removed. Folder names are not.</source>
        <translation>这是报告的全部内容。你的用户名、计算机名和无关的变量已去除，文件夹名称则保留。</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Copy a summary for a &amp;forum</source>
        <translation>复制论坛用的摘要(&amp;F)</translation>
    </message>
    <message>
        <source>The summary is on the clipboard.</source>
        <translation>摘要已复制到剪贴板。</translation>
    </message>
    <message>
        <source>&amp;Open someone&apos;s report…</source>
        <translation>打开别人的报告(&amp;O)…</translation>
    </message>
    <message>
        <source>%1 is only in the cloud, so it was not checked.</source>
        <translation>%1 只存在于云端，因此没有检查。</translation>
    </message>
    <message>
        <source>Right-click its folder, and choose &quot;Always keep on this device&quot;.</source>
        <translation>请右键单击它所在的文件夹，选择“始终在此设备上保留”。</translation>
    </message>
    <message>
        <source>Its network drive does not answer, which slows every program down. Connect it, or take it off %1.</source>
        <translation>它所在的网络驱动器没有响应，这会拖慢所有程序。请连接它，或把它从 %1 中移除。</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2, or %3 files.</source>
        <translation>%1 解压后超过 %2 或 %3 个文件。</translation>
    </message>
    <message>
        <source>%1 holds far more libraries than any CUDA archive.</source>
        <translation>%1 中的库远多于任何 CUDA 压缩包。</translation>
    </message>
    <message>
        <source>%1 vanished after it was written. An antivirus program may have removed it.</source>
        <translation>%1 写入后就不见了，可能被杀毒软件删除。</translation>
    </message>
    <message>
        <source>%1 is not on this computer at the moment.</source>
        <translation>%1 目前不在这台电脑上。</translation>
    </message>
    <message>
        <source>Open the &amp;log</source>
        <translation>打开日志(&amp;L)</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>A build for CUDA %1 would suit it.</source>
        <translation>适合它的是为 CUDA %1 构建的版本。</translation>
    </message>
    <message>
        <source>Your NVIDIA card is switched off.</source>
        <translation>你的 NVIDIA 显卡已被禁用。</translation>
    </message>
    <message>
        <source>Open Device Manager, right-click the card under &quot;Display adapters&quot;, and choose &quot;Enable device&quot;. On a laptop, also leave the power-saving graphics mode.</source>
        <translation>打开设备管理器，在“显示适配器”下右键单击这块显卡，选择“启用设备”。笔记本电脑还需要退出显卡节能模式。</translation>
    </message>
    <message>
        <source>A stub from the CUDA toolkit hides the NVIDIA driver.</source>
        <translation>CUDA 工具包里的一个桩文件挡住了 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>Take the toolkit&apos;s &quot;stubs&quot; folder off %1.</source>
        <translation>请把工具包的“stubs”文件夹从 %1 中去掉。</translation>
    </message>
    <message>
        <source>The repair clears it. You can undo that too.</source>
        <translation>修复会把它清除，这一步同样可以撤销。</translation>
    </message>
    <message>
        <source>%1 would load in place of %2.</source>
        <translation>%1 会代替 %2 被加载。</translation>
    </message>
    <message>
        <source>An earlier repair still loads libraries for another version into %1.</source>
        <translation>之前的一次修复仍在把为其他版本准备的库加载到 %1 中。</translation>
    </message>
    <message>
        <source>Ask whoever made that repair to undo it.</source>
        <translation>请让做那次修复的人撤销它。</translation>
    </message>
    <message>
        <source>%1 was written for an environment in another place.</source>
        <translation>%1 是为另一个位置的环境写的。</translation>
    </message>
    <message>
        <source>%1 was written for a version that is no longer installed.</source>
        <translation>%1 是为一个已经不存在的版本写的。</translation>
    </message>
    <message>
        <source>An earlier repair left a start-up hook that no longer fits this environment.</source>
        <translation>之前的一次修复留下的启动钩子已不适合这个环境。</translation>
    </message>
    <message>
        <source>In a program that imports %1 first, the repair for it hands %2 another %3 than its own.</source>
        <translation>如果程序先导入 %1，为它做的修复会让 %2 用上另一个 %3，而不是它自己的。</translation>
    </message>
    <message>
        <source>Each works alone. To use both, keep them in separate programs or notebooks.</source>
        <translation>两者单独使用都正常。若都要用，请放在不同的程序或笔记本里。</translation>
    </message>
    <message>
        <source>A folder that an earlier repair put on %1 now supplies the wrong files.</source>
        <translation>之前的修复加到 %1 的一个文件夹现在提供的是错误的文件。</translation>
    </message>
    <message>
        <source>A folder that an earlier repair put on %1 is no longer needed.</source>
        <translation>之前的修复加到 %1 的一个文件夹已不再需要。</translation>
    </message>
    <message>
        <source>Test the GPU: if that works, you can leave the file as it is.</source>
        <translation>请测试 GPU：如果通过，这个文件可以保持原样。</translation>
    </message>
    <message>
        <source>Test the GPU: if the convolution runs, most programs do not need this file.</source>
        <translation>请测试 GPU：如果卷积能运行，大多数程序就不需要这个文件。</translation>
    </message>
    <message>
        <source>You already have it, so nothing needs downloading. Changing %1 is not enough: the repair puts it in place.</source>
        <translation>你已经有这个文件，无需下载。只改 %1 还不够：修复会把它放到合适的位置。</translation>
    </message>
    <message>
        <source>%1 cannot find %2: it is still in Downloads or a temporary folder.</source>
        <translation>%1 找不到 %2：它还在“下载”文件夹或临时文件夹里。</translation>
    </message>
    <message>
        <source>The %1 that %2 finds is another file, renamed. This one is known to work.</source>
        <translation>%2 找到的 %1 是另一个文件改名而来的。已知这种改名可以用。</translation>
    </message>
    <message>
        <source>The %1 that %2 finds is another file, renamed. That does not make it fit.</source>
        <translation>%2 找到的 %1 是另一个文件改名而来的。改名并不能让它变得合适。</translation>
    </message>
    <message>
        <source>%1 has %2, which misses that folder by one level.</source>
        <translation>%1 里有 %2，它和那个文件夹只差一级。</translation>
    </message>
    <message>
        <source>This Python belongs to the system, which does not let pip change it.</source>
        <translation>这个 Python 属于系统，系统不允许 pip 改动它。</translation>
    </message>
    <message>
        <source>You cannot write into %1, so its packages cannot be changed.</source>
        <translation>你没有 %1 的写入权限，所以无法更改其中的软件包。</translation>
    </message>
    <message>
        <source>Make a virtual environment of your own, and install %1 there.</source>
        <translation>请新建一个自己的虚拟环境，并在其中安装 %1。</translation>
    </message>
    <message>
        <source>&quot;New environment&quot; in the wizard makes one of your own, and so does: %1</source>
        <translation>向导里的“新建环境”可以建一个你自己的环境，也可以运行：%1</translation>
    </message>
    <message>
        <source>Set the variable XLA_FLAGS to: %1</source>
        <translation>请把环境变量 XLA_FLAGS 设为：%1</translation>
    </message>
    <message>
        <source>%1 cannot find %2. Operations that it compiles for the GPU as it runs may fail.</source>
        <translation>%1 找不到 %2。它在运行时为 GPU 编译的运算可能会失败。</translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation>正在删除 %1</translation>
    </message>
    <message>
        <source>You have installed %1 since. It needs %2, which undo removes.</source>
        <translation>你之后安装了 %1。它需要 %2，而撤销会把后者删除。</translation>
    </message>
    <message>
        <source>You have installed %1 since. It does not work with %2, which undo puts back.</source>
        <translation>你之后安装了 %1。它不能与撤销后恢复的 %2 一起使用。</translation>
    </message>
    <message>
        <source>%1 (process %2)</source>
        <translation>%1（进程 %2）</translation>
    </message>
    <message>
        <source>another program</source>
        <translation>另一个程序</translation>
    </message>
    <message>
        <source>%1 is in use by %2. Save your work and close it. A Python may belong to Jupyter or to your editor.</source>
        <translation>%1 正被 %2 使用。请保存工作并关闭它。Python 进程可能属于 Jupyter 或你的编辑器。</translation>
    </message>
    <message>
        <source>Waiting: %1</source>
        <translation>正在等待：%1</translation>
    </message>
    <message>
        <source>%1 is yours, and was kept.</source>
        <translation>%1 是你自己的，已保留。</translation>
    </message>
    <message>
        <source>More files of yours were kept in %1</source>
        <translation>%1 中还保留了你的其他文件</translation>
    </message>
    <message>
        <source>The administrator&apos;s account cannot read the new %1: %2</source>
        <translation>管理员账户无法读取新的 %1：%2</translation>
    </message>
    <message>
        <source>Remove the old start-up hook from %1</source>
        <translation>从 %1 中删除旧的启动钩子</translation>
    </message>
    <message>
        <source>The files are in %1. That folder on %2 would not help for long, or not at all. The full repair uses them, and downloads nothing for them.</source>
        <translation>文件在 %1。把这个文件夹加到 %2 要么没有用，要么管不了多久。完整修复会使用这些文件，无需为它们下载。</translation>
    </message>
    <message>
        <source>%1 is the Python install manager, which has no Python for it to start. Run: py install default</source>
        <translation>%1 是 Python 安装管理器，它还没有可启动的 Python。请运行：py install default</translation>
    </message>
    <message>
        <source>%1 did not start in the GPU test.</source>
        <translation>%1 在 GPU 测试中未能启动。</translation>
    </message>
    <message>
        <source>Install the package that its message names again, or make a new environment. Then test again.</source>
        <translation>请重新安装错误信息中提到的软件包，或新建一个环境，然后再测试一次。</translation>
    </message>
    <message>
        <source>%1 saw no GPU in the GPU test.</source>
        <translation>%1 在 GPU 测试中没有看到 GPU。</translation>
    </message>
    <message>
        <source>Restart the computer and test again. If it still fails, update the graphics driver, or make a new environment.</source>
        <translation>请重启电脑后再测试一次。如果仍然失败，请更新显卡驱动，或新建一个环境。</translation>
    </message>
    <message>
        <source>%1 could not compute in the GPU test.</source>
        <translation>%1 在 GPU 测试中未能完成计算。</translation>
    </message>
    <message>
        <source>Close other programs that use the card, and test again. If it still fails, update the graphics driver, or make a new environment.</source>
        <translation>请关闭其他正在使用显卡的程序，再测试一次。如果仍然失败，请更新显卡驱动，或新建一个环境。</translation>
    </message>
    <message>
        <source>Its messages say: %1</source>
        <translation>它的输出表明：%1</translation>
    </message>
    <message>
        <source>Tested on %1. Nothing has changed since.</source>
        <translation>测试于 %1，此后没有任何变化。</translation>
    </message>
    <message>
        <source>Undo it all the same?</source>
        <translation>仍要撤销吗？</translation>
    </message>
    <message>
        <source>not in place</source>
        <translation>未放到位</translation>
    </message>
    <message>
        <source>old repair</source>
        <translation>旧的修复</translation>
    </message>
    <message>
        <source>test failed</source>
        <translation>测试失败</translation>
    </message>
    <message>
        <source>Test again</source>
        <translation>再测试一次</translation>
    </message>
    <message>
        <source>Clear the &amp;old repair…</source>
        <translation>清除旧的修复(&amp;O)…</translation>
    </message>
    <message>
        <source>Waiting for you to close a program</source>
        <translation>正在等你关闭一个程序</translation>
    </message>
    <message>
        <source>What an earlier repair left has been cleared.</source>
        <translation>之前的修复留下的内容已清除。</translation>
    </message>
    <message>
        <source>This undo would break something.</source>
        <translation>这次撤销会让某些东西无法使用。</translation>
    </message>
    <message>
        <source>&amp;Undo all the same</source>
        <translation>仍要撤销(&amp;U)</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 can use the card through %2: install both, and set %3.</source>
        <translation>%1 可以通过 %2 使用显卡：请安装这两者，并设置 %3。</translation>
    </message>
    <message>
        <source>No Python with %1 or another GPU framework was found.</source>
        <translation>没有找到装有 %1 或其他 GPU 框架的 Python。</translation>
    </message>
    <message>
        <source>In a virtual machine, turn AVX on. Otherwise use conda-forge&apos;s build, or %1.</source>
        <translation>如果在虚拟机中，请开启 AVX。否则请使用 conda-forge 的版本，或改用 %1。</translation>
    </message>
    <message>
        <source>On Windows, use %1 or WSL2.</source>
        <translation>在 Windows 上，请使用 %1 或 WSL2。</translation>
    </message>
    <message>
        <source>Name the framework to set up: %1.</source>
        <translation>请指定要安装的框架：%1。</translation>
    </message>
    <message>
        <source>%1 is not text in UTF-8, or in UTF-16 with a byte-order mark. For a screenshot, copy the message itself instead.</source>
        <translation>%1 不是 UTF-8 文本，也不是带字节顺序标记的 UTF-16 文本。如果是截图，请改为复制消息本身。</translation>
    </message>
    <message>
        <source>Some characters were lost, because the text is not in UTF-8.</source>
        <translation>这段文本不是 UTF-8 编码，部分字符已丢失。</translation>
    </message>
    <message>
        <source>Only the rest was read. For a closer answer, paste the message instead, or save it as UTF-8.</source>
        <translation>只读取了其余部分。要得到更准确的结果，请直接粘贴消息，或将其另存为 UTF-8。</translation>
    </message>
    <message>
        <source>Make a new environment with one of: %1</source>
        <translation>新建一个环境，并安装其中之一：%1</translation>
    </message>
    <message>
        <source>Little of it runs on the GPU, so you can leave it.</source>
        <translation>它很少用到 GPU，可以保持不变。</translation>
    </message>
    <message>
        <source>It needs Python %1 to %2.</source>
        <translation>它需要 Python %1 到 %2。</translation>
    </message>
    <message>
        <source>The repair changes the packages, if you allow it. Or run: %1</source>
        <translation>如果你允许，修复会更改这些软件包。也可以运行：%1</translation>
    </message>
    <message>
        <source>&quot;New environment&quot; in the wizard, or &quot;gpuready setup %1&quot;, picks a Python that fits.</source>
        <translation>向导中的“新建环境”或 &quot;gpuready setup %1&quot; 会选择合适的 Python。</translation>
    </message>
    <message>
        <source>With the unfinished repair taken back, this is what is left to do.</source>
        <translation>未完成的修复已撤销，以下是剩下要做的。</translation>
    </message>
    <message>
        <source>Below %1 the packages&apos; paths would be %2 characters too long for Windows. Use an environment with a shorter path (&quot;Storage&quot; in the wizard, or &quot;gpuready cache move DIR&quot;, says where new ones go), or have an administrator enable long paths.</source>
        <translation>在 %1 之下，这些包的路径会比 Windows 允许的长度多 %2 个字符。请使用路径更短的环境（向导里的“存储位置”或 &quot;gpuready cache move DIR&quot; 可指定新环境的位置），或请管理员启用长路径。</translation>
    </message>
    <message>
        <source>Windows will ask for administrator rights. If you refuse, you are offered another place.</source>
        <translation>Windows 将请求管理员权限。如果拒绝，会为你提供另一个位置。</translation>
    </message>
    <message>
        <source>Fetch %1</source>
        <translation>获取 %1</translation>
    </message>
    <message>
        <source>Write the kit into %1</source>
        <translation>将离线包写入 %1</translation>
    </message>
    <message>
        <source>You cannot write into %1, so its packages were left alone. Use an environment of your own.</source>
        <translation>你无法写入 %1，因此没有改动其中的包。请使用你自己的环境。</translation>
    </message>
    <message>
        <source>Take back repair %1, which was left unfinished</source>
        <translation>撤销未完成的修复 %1</translation>
    </message>
    <message>
        <source>This %1 is the %3 build, for %2&apos;s cards. No CUDA file can change that.</source>
        <translation>这个 %1 是 %3 版本，适用于 %2 的显卡。任何 CUDA 文件都无法改变这一点。</translation>
    </message>
    <message>
        <source>%1 is newer than gpuready&apos;s catalog, and its files do not say which cards it runs on.</source>
        <translation>%1 比 gpuready 的目录更新，而且它的文件没有说明支持哪些显卡。</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 换成 %2</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新增：%1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>移除：%1</translation>
    </message>
    <message>
        <source>Also new (%1): %2</source>
        <translation>另外新增（%1）：%2</translation>
    </message>
    <message>
        <source>Built from source once you agree, and may need more packages: %1</source>
        <translation>你同意后才从源代码构建，可能还需要别的包：%1</translation>
    </message>
    <message>
        <source>%1 may stop working: it needs %2, and gets %3.</source>
        <translation>%1 可能无法再用：它需要 %2，而得到的是 %3。</translation>
    </message>
    <message>
        <source>This is unresolved, so other packages may change too: %1</source>
        <translation>依赖尚未解析，其他包也可能改变：%1</translation>
    </message>
    <message>
        <source>no index is asked offline.</source>
        <translation>离线时不会查询软件源。</translation>
    </message>
    <message>
        <source>no index answers.</source>
        <translation>没有软件源响应。</translation>
    </message>
    <message>
        <source>pip can be asked only once the environment exists.</source>
        <translation>环境建好之后才能询问 pip。</translation>
    </message>
    <message>
        <source>pip gave no answer. One older than 20.3 cannot.</source>
        <translation>pip 没有给出答复。低于 20.3 的版本无法答复。</translation>
    </message>
    <message>
        <source>the server gives no part of %1 without all of it.</source>
        <translation>服务器不支持只读取 %1 的一部分。</translation>
    </message>
    <message>
        <source>%1 (needed by %2)</source>
        <translation>%1（%2 需要它）</translation>
    </message>
    <message>
        <source>No index has %1 for Python %2</source>
        <translation>没有软件源提供适用于 Python %2 的 %1</translation>
    </message>
    <message>
        <source>These cannot be installed together: %1</source>
        <translation>这些包无法同时安装：%1</translation>
    </message>
    <message>
        <source>conda finds no way to install %1</source>
        <translation>conda 找不到安装 %1 的办法</translation>
    </message>
    <message>
        <source>%1; the nearest set that works is %2.</source>
        <translation>%1；最接近的可用组合是 %2。</translation>
    </message>
    <message>
        <source>%1, and no set near it works.</source>
        <translation>%1，相近的组合也都不可用。</translation>
    </message>
    <message>
        <source>No GPU build of %1 %2 is known to run on this card, driver and system; the nearest that does is %3.</source>
        <translation>%1 %2 没有已知能在这块显卡、这个驱动和系统上运行的 GPU 版本；最接近的可用版本是 %3。</translation>
    </message>
    <message>
        <source>%1 %2 is no release that gpuready knows (&quot;gpuready refresh&quot; learns new ones); the nearest that runs here is %3.</source>
        <translation>gpuready 不知道 %1 %2 这个版本（“gpuready refresh”可以获取新版本）；能在这里运行的最接近的版本是 %3。</translation>
    </message>
    <message>
        <source>%1 has no build for CUDA %2 of this version, and is left out.</source>
        <translation>%1 没有与此版本配套的 CUDA %2 版本，因此不安装。</translation>
    </message>
    <message>
        <source>%1 has no GPU build for this system, so it becomes %2.</source>
        <translation>%1 没有适用于此系统的 GPU 版本，因此换成 %2。</translation>
    </message>
    <message>
        <source>No build of %1 is known to run on your card, so it becomes %2.</source>
        <translation>%1 没有已知能在你的显卡上运行的版本，因此换成 %2。</translation>
    </message>
    <message>
        <source>Your driver is too old for every GPU build of %1, so it becomes %2.</source>
        <translation>对 %1 的所有 GPU 版本来说，你的驱动都太旧，因此换成 %2。</translation>
    </message>
    <message>
        <source>%1 has no GPU build for this Python, so it becomes %2.</source>
        <translation>%1 没有适用于这个 Python 的 GPU 版本，因此换成 %2。</translation>
    </message>
    <message>
        <source>No wheel of %1 is at hand offline, so it becomes %2.</source>
        <translation>离线时手头没有 %1 的 wheel，因此换成 %2。</translation>
    </message>
    <message>
        <source>%1 has no build for CUDA %2 of this version, and is left as it is.</source>
        <translation>%1 没有与此版本配套的 CUDA %2 版本，因此保持原样。</translation>
    </message>
    <message>
        <source>conda-forge has no such GPU build of %1 for this system.</source>
        <translation>conda-forge 没有适用于此系统的这种 %1 GPU 版本。</translation>
    </message>
    <message>
        <source>The index of %1 lists no wheel. Your network may want you to log in first.</source>
        <translation>%1 的软件源没有列出任何 wheel。你的网络可能需要先登录。</translation>
    </message>
    <message>
        <source>it is damaged, or from a newer gpuready. Delete it, and refresh the catalog again.</source>
        <translation>它已损坏，或来自更新的 gpuready。请删除它，再重新刷新目录。</translation>
    </message>
    <message>
        <source>Asking the installer what it would change</source>
        <translation>正在询问安装程序会改动什么</translation>
    </message>
    <message>
        <source>Name the index in %1</source>
        <translation>在 %1 中写明软件源</translation>
    </message>
    <message>
        <source>Afterwards, update %1 yourself</source>
        <translation>之后请自行更新 %1</translation>
    </message>
    <message>
        <source>Otherwise &quot;uv run&quot; and &quot;uv sync&quot; put the old build back.</source>
        <translation>否则“uv run”和“uv sync”会把旧版本装回来。</translation>
    </message>
</context>
</TS>
