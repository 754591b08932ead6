import type { en } from '../en/mistakes.ts';

const RACE = '两个模型用同一个随机种子学习把数字倒过来写：一个带着这个错误，一个不带。';

export const zh: typeof en = {
  title: '常见错误',
  steps: {
    triu: {
      title: '三角形放反了',
      text: `Transformer 里的错误大多不会报错。这里的[掩码](term:mask)用了 \`triu\`，而 0 表示遮住。${RACE}

{after}**原因：**\`triu\` 遮住了过去，露出了未来。每个位置直接从下一个位置抄答案，[损失](term:loss)自然下降。可等到自己写的时候，就没有未来可抄了。

{after}**改法：**用 \`tril\`。判断模型好坏要看它写出什么，不能只看损失。`,
    },
    'one-ahead': {
      title: '掩码多露了一个词元',
      text: `\`tril(1)\` 比 \`tril()\` 多留一条对角线，更远的未来仍然是遮住的。${RACE}

{after}**原因：**多出的这条对角线正是下一个词元，也就是答案。抄答案比倒着写容易，模型就只学会了抄。

{after}**改法：**对角线必须取 0。检验掩码的办法：改动输入的最后一个词元，前面各位置的输出都不应该变。`,
    },
    'one-behind': {
      title: '掩码多遮了一个词元',
      text: `\`tril(-1)\` 让每个词元连自己也看不到，乍看只是更保险。${RACE}

{after}**原因：**第 0 行一个[键](key)都不剩，分数全是 −10^9^，于是它对**整句**取平均，未来就漏了进来。危害大小随种子而变：三次训练的正确率从 2% 到 73% 不等，损失却都接近 0。

{after}**改法：**让每个词元都能看到自己。`,
    },
    'no-mask': {
      title: '忘了给解码器传掩码',
      text: `掩码是可选参数，很容易漏掉。${RACE}

{after}**原因：**训练时，[解码器](term:decoder)一次就拿到整个答案。什么都不遮，它就会依赖后面的词元；而自己写的时候，那些词元还不存在。

{after}**改法：**训练和推理时都要传入[因果掩码](term:causal)。`,
    },
    zeros: {
      title: '掩码全是 0',
      text: `\`torch.zeros\` 看起来像是“不加掩码”，可这里 0 表示遮住。${RACE}

{after}**原因：**分数全变成 −10^9^，[softmax](term:softmax) 便给出相等的[权重](attention)。每个位置得到的都是整个答案的平均，未来也在其中，模型学会了依赖它。自己写的时候，这个平均就不一样了。

{after}**改法：**因果掩码是一个由 **1** 组成的三角形。`,
    },
    'zero-fill': {
      title: '被遮住的分数填成了 0',
      text: `三角形没错，但被遮住的分数填的是 0。拿分数直接乘掩码，效果也一样。${RACE}

{after}**原因：**0 只是一个普通的分数：exp(0) = 1。未来的位置照样分到[权重](attention)；模型把可见的分数压成负数，还能让它们分到更多。

{after}**改法：**填 −10^9^，它的指数舍入后恰好是 0。`,
    },
    infinity: {
      title: '整行遮住，又填了 −∞',
      text: `被遮住的分数填 −∞，而这个掩码把第 0 行全遮住了。全是[填充](term:padding)的句子也会出现这样的行。这里用当前模型来试。

{after}**原因：**这一行的 softmax 是 0 ÷ 0，得到 [NaN](term:nan)，这个词元的整个向量随之变成 NaN。到了下一层，别的词元读到它，也就被传染了。

{after}**改法：**每一行至少留一个键。改填 −10^9^ 只是掩盖了症状。`,
    },
    padding: {
      title: '没有遮住填充',
      text: `同一[批](term:batch)里，短句要用[填充](term:padding)补齐。这里给你的句子加上越来越多的填充，却不加掩码。

{after}**原因：**填充词元同样有[键](key)和[值](value)，真正的词元会注意到它们。于是一句话的输出，竟取决于同一批里最长的句子有多长。

{after}**改法：**在编码器和交叉注意力里，都把填充所在的列遮住。`,
    },
    'batch-mask': {
      title: '掩码少了“头”这个轴',
      text: `一批里每句话的填充不同，各有各的掩码。你的句子排在最前，后面的句子一句比一句短。

{after}**原因：**[广播](term:broadcasting)从右往左对齐形状，掩码的“批”这个轴就对上了**头**。头 1 拿到的是句子 1 的掩码，真正的词被遮住了。换成别的批大小（1 除外）则会报错。

{after}**改法：**给掩码补上一个长度为 1 的轴，对应各个头。`,
    },
    transpose: {
      title: '分头时漏了转置',
      text: `两种写法得到的形状都是 [batch, heads, T, d~k~]，所以不会报错。${RACE}

{after}**原因：**\`view\` 不搬动任何数。本该切开每个向量，它却切开了句子：头 0 拿到的是前几个词元的碎片。一行不再对应一个词元，分数和掩码都失去了意义。

{after}**改法：**先[切分宽度](step:heads)，再交换两个轴。`,
    },
    scale: {
      title: '分数没有除以 √d~k~',
      text: `${RACE}它们都只有一个[头](term:head)，维数是 {size}。

{after}**原因：**{size} 项的点积大约是单独一项的 8 倍。softmax 于是把[权重](attention)几乎全押在偶然选中的一个键上，传回的[梯度](term:gradient)很小。头较窄时影响不大：d~k~ = 8 时，这个任务照样学得会。

{after}**改法：**除以**单个头**的维数的平方根。`,
    },
    positions: {
      title: '忘了加位置编码',
      text: `[位置编码](term:position)表建好了，却没有用上。${RACE}

{after}**原因：**注意力本身分不出先后：在编码器看来，1 2 3 和 3 1 2 是同一堆数字。模型能学会该写哪些数字，顺序却只能靠猜。

{after}**改法：**编码器和解码器都要把位置编码加到词嵌入上。`,
    },
    drowned: {
      title: '词嵌入淹没了位置编码',
      text: `\`nn.Embedding\` 的初始值标准差为 1，模型还要再乘以 √{size}。${RACE}

{after}**原因：**位置编码只在 −1 到 1 之间，和[词嵌入](term:embedding)相比太微弱，模型要很久才能分辨出来。这个错误不算严重：步数加倍，就基本追得上。

{after}**改法：**词嵌入初始值的标准差不要超过 1 ÷ √宽度。`,
    },
    'too-long': {
      title: '输入比 max_len 还长',
      text: `[位置编码](term:position)表只建一次，共 \`max_len\` 行。这里把你的句子截断或重复到 {tokens} 个词元。

{after}**原因：**Python 的切片越界并不报错：\`[:{tokens}]\` 只会给出现有的 {limit} 行，出错的是随后的加法。报错信息里，**a** 是输入，**b** 是位置编码表，dimension 1 是词元这个轴。

{after}**改法：**把表建得长一些，超长的输入直接拒绝。在没训练过的位置上，模型的表现会很差。`,
    },
    'odd-width': {
      title: '宽度是奇数',
      text: `[位置编码](term:position)表的偶数列放正弦，奇数列放余弦，每一对共用一个角度。

{after}**原因：**宽度为 {odd} 时有 4 个角度、4 个偶数列，奇数列却只有 3 个，最后一个余弦没处放。报错信息里，3 是空位数，4 是要放进去的列数。

{after}**改法：**去掉最后一个余弦，或者把宽度取成偶数。`,
    },
    residuals: {
      title: '漏掉了残差连接',
      text: `每个[子层](term:sublayer)的输出直接取代了输入，而不是加在输入上。${RACE}

{after}**原因：**没训练过的注意力近似于取平均。没有[残差连接](residual term:residual)，连着平均几次，所有词元就都差不多了。还没开始学，“是什么词、在什么位置”就已经丢了。

{after}**改法：**把每个子层的输出加回它的输入。`,
    },
    'warm-up': {
      title: '后置归一化，却没有预热',
      text: `${RACE}它们都是 {layers} + {layers} 层，[归一化](term:norm)放在每次相加之后。

{after}**原因：**后置归一化时，残差流要穿过每一个归一化，开头几步迈得太大，就会打乱后面的一切。模型退回到瞎猜，再也走不出来。换成 2 + 2 层、学习率减半，则没有影响。

{after}**改法：**给学习率加上[预热](term:warm-up)，或改用前置归一化。`,
    },
    cloned: {
      title: '每一层都是同一层的副本',
      text: `\`deepcopy\` 连权重一起复制。这里各层的初始值完全相同，W~Q~、W~K~、W~V~、W~O~ 也彼此相同。${RACE}

{after}**原因：**各副本在模型里的位置不同，得到的[梯度](term:gradient)也不同，会慢慢分开。**在这里它是无害的。**\`[layer] * n\` 则是另一回事：那是把同一层用了 n 次。

{after}**改法：**每一层都新建，或者复制之后重新初始化。`,
    },
    unshifted: {
      title: '目标句没有右移一位',
      text: `送入解码器的，正是要它预测的那些词元。${RACE}

{after}**原因：**每个位置的答案就是它自己的输入，掩码遮不住。模型学会的是“读到什么就写什么”。自己写的时候，它会把第一个词元一直重复下去。

{after}**改法：**输入用去掉最后一个词元的目标句，标签用去掉第一个词元的目标句。`,
    },
    'softmax-twice': {
      title: 'Softmax 做了两次',
      text: `模型最后做了 [softmax](term:softmax)，结果又交给了 \`cross_entropy\`。${RACE}

{after}**原因：**\`cross_entropy\` 自己就会做 softmax。把 0 到 1 之间的数当作 [logit](term:logit)，彼此相差太小：词表有 14 个词元时，损失降不到 1.75 以下，梯度也很弱。危害有时不大：三次训练的正确率从 41% 到 99% 不等。

{after}**改法：**把原始的 logit 直接交给损失函数。`,
    },
    dropout: {
      title: '推理时没关随机失活',
      text: `新建的 PyTorch 模块处于训练模式，载入权重也不会改变这一点。这里把你的句子连续运行几次。

{after}**原因：**[随机失活](term:dropout)把一些数随机置 0，再把其余的放大。每行[权重](attention)之和（Σ）不再是 1，每次运行的结果都不同。模型很有把握时，选出的词也可能不变。

{after}**改法：**调用 \`model.eval()\`。\`torch.no_grad()\` 不会关闭随机失活。`,
    },
    symptoms: {
      title: '从症状找错误',
      text: `自己的模型出了毛病，就从看到的现象查起。

养成两个习惯，这些错误大多能及早发现：一是看模型**自己写出**什么，别只看损失；二是先拿“倒写数字”这样的小任务试一试，做不到几乎全对，就说明有错。`,
    },
    hunt: {
      title: '找错练习',
      text: `顺着解码器开头的几步往下看，**点一个格子**就能看到它的算式。错误藏在第一个不对劲的步骤里，后面的只是受了牵连。

这个错误在各章里都会一直藏着，分享出去的链接里也是。`,
    },
  },
  names: {
    triu: '掩码用了 triu',
    'one-ahead': 'tril(1)',
    'one-behind': 'tril(−1)',
    'no-mask': '没有因果掩码',
    zeros: '掩码全是 0',
    'zero-fill': '遮住的分数填 0',
    infinity: '空行填 −∞',
    padding: '没有填充掩码',
    'batch-mask': '把批当成了头',
    transpose: '分头没转置',
    scale: '没除以 √dₖ',
    positions: '没有位置编码',
    drowned: '词嵌入太大',
    'too-long': '输入超过 max_len',
    'odd-width': '宽度是奇数',
    residuals: '没有残差连接',
    'warm-up': '后置归一化没预热',
    cloned: '各层是副本',
    unshifted: '目标句没右移',
    'softmax-twice': '两次 softmax',
    dropout: '没关随机失活',
  },
  symptoms: {
    cheats: '损失很小，输出却乱七八糟',
    stuck: '损失降不下来',
    worse: '能学，但学不好',
    varies: '输入相同，输出不同',
    spreads: '出现 NaN',
    error: '报形状错误',
    harmless: '没发现症状',
  },
  sides: { faulty: '有错的', fixed: '改正后' },
  predicted: '你的预测：',
  race: {
    ask: '带着这行代码训练 {steps} 步，**会怎样？**',
    choices: {
      harmless: '学得一样好。',
      worse: '能学会一些，但答对的明显更少。',
      stuck: '损失降不下来，答案也是错的。',
      cheats: '损失降到几乎为 0，答案却是错的。',
    },
  },
  loss: '损失 {loss}',
  right: '答对',
  seed: '种子 {seed}',
  nextSeed: '换下一个随机种子重新训练',
  likeness: '第 0、1 层 Wq 的余弦相似度',
  faultyHead: { mask: '有错模型的掩码自注意力', cross: '有错模型的交叉注意力' },
  exhibits: {
    infinity: {
      ask: '掩码里只有第 0 行是空的。**解码器会输出什么？**',
      choices: {
        harmless: '处处都是正常的数。',
        oneRow: '只有位置 0 是 NaN。',
        spreads: '位置 0 是 NaN，还蔓延到了其他位置。',
      },
    },
    padding: {
      ask: '给同一句话加上越来越多的填充，**会怎样？**',
      choices: { harmless: '毫无变化。', varies: '预测随填充的多少而变。', error: 'PyTorch 报错停下。' },
    },
    'batch-mask': {
      ask: '这一批有 {heads} 句话，模型有 {heads} 个头。**会怎样？**',
      choices: {
        harmless: '每句话用的都是自己的掩码。',
        varies: '能运行，但各个头用的是不同句子的掩码。',
        error: 'PyTorch 报错停下。',
      },
    },
    'too-long': {
      ask: '输入有 T = {tokens} 个词元。**会怎样？**',
      choices: {
        harmless: '缺的位置由公式自动补上。',
        cut: '输入被截成 {limit} 个词元。',
        error: 'PyTorch 报错停下。',
      },
    },
    'odd-width': {
      ask: '宽度是 {odd}。**会怎样？**',
      choices: { harmless: '表以一列正弦结尾，一切正常。', cut: '最后一列一直是 0。', error: 'PyTorch 报错停下。' },
    },
    dropout: {
      ask: '模型总是选概率最大的词元。同一句话再问一遍，**会怎样？**',
      choices: { harmless: '每次算出的数都一样。', varies: '每次算出的数都不同。', error: 'PyTorch 报错停下。' },
    },
  },
  show: '运行哪一个',
  untrained: '这个模型没有训练过，即使没有错误，输出也没有意义。',
  pictures: {
    weights: { title: '注意力 {number}', rowTitle: '', legend: '权重' },
    result: { title: '结果 {number}', rowTitle: '', legend: '数值' },
    pads: { title: '正常输出中各词元的概率', rowTitle: '填充个数', legend: '概率' },
    dropped: { title: '第 {number} 次运行的权重', rowTitle: '', legend: '权重' },
    head: { title: '头 {number}', rowTitle: '', legend: '权重' },
  },
  outputs: {
    writes: '模型写出',
    pads: '{number} 个填充',
    run: '第 {number} 次',
    alone: '单独运行',
    inBatch: '{number} 句一批',
  },
  misfit: {
    name: '这行代码里的两个张量',
    table: 'b：位置编码表',
    noRows: (first, last) => `没有第 ${first}～${last} 行`,
    cosines: '余弦',
    oddTable: '位置编码表',
    noColumn: '放不下',
  },
  pytorchStops: '摘录 PyTorch 的报错（本页并不运行 PyTorch）：',
  pytorchRuns: '形状对上了。',
  hunt: {
    invitation: '在模型里随机藏一个错误，再把它找出来。',
    hide: '藏一个错误',
    another: '换一个',
    none: '这些错误在这个输入上都不明显。请输入长一些的句子。',
    hidden: '模型里藏着一个错误。',
    which: '请在下方指出来。',
    found: '找到了！',
    missed: '不是这个。',
    card: '看讲解',
    look: '查看哪一步',
    probes: { position: '+ 位置', q_heads: '分头', scaled: '÷ √dₖ', masked: '掩码', weights: 'softmax', sum: '+ 残差' },
    compare: '提示：对照正常模型',
    suspect: '当前模型',
    sound: '正常模型',
    signs: {
      positions: '没有位置编码时，“+ 位置”的格子就等于词嵌入本身。',
      transpose: '漏了转置时，“分头”的格子来自另一个词元。',
      scale: '没做除法时，“÷ √dₖ”的格子乘的是 1。',
      triu: '用了 `triu` 时，“掩码”遮住的是对角线下方。',
      'no-mask': '没有掩码时，“掩码”什么也不遮。',
      zeros: '掩码全是 0 时，“掩码”遮住所有格子。',
      'zero-fill': '填 0 时，“掩码”遮住了对角线上方，“softmax”里那些格子却仍有权重。',
      residuals: '没有残差连接时，“+ 残差”的格子不是两数之和。',
      dropout: '随机失活会在“+ 位置”里留下零散的 0。',
    },
  },
};
