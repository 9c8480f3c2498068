<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>Accuracy</name>
    <message>
        <source>Measured {0}, predicted {1} ({2})</source>
        <translation>측정 {0}, 예측 {1} ({2})</translation>
    </message>
    <message>
        <source>Measured, per device (tokens/s or samples/s)</source>
        <translation>장치당 측정값 (토큰/s 또는 샘플/s)</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>예측값</translation>
    </message>
    <message>
        <source>Predicted against measured</source>
        <translation>예측값과 측정값</translation>
    </message>
    <message>
        <source>One device</source>
        <translation>단일 장치</translation>
    </message>
    <message>
        <source>Several devices</source>
        <translation>여러 장치</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실측 사례</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>측정값</translation>
    </message>
    <message>
        <source>Speed error</source>
        <translation>속도 오차</translation>
    </message>
    <message>
        <source>Memory error</source>
        <translation>메모리 오차</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>출처</translation>
    </message>
    <message>
        <source>Speed, left out</source>
        <translation>속도(피팅 제외)</translation>
    </message>
    <message>
        <source>Speed, fitted</source>
        <translation>속도(피팅 포함)</translation>
    </message>
    <message>
        <source>Memory, left out</source>
        <translation>메모리(피팅 제외)</translation>
    </message>
    <message>
        <source>Memory, fitted</source>
        <translation>메모리(피팅 포함)</translation>
    </message>
    <message>
        <source>Median error by source</source>
        <translation>출처별 오차 중앙값</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>장치</translation>
    </message>
    <message>
        <source>Differs in</source>
        <translation>차이점</translation>
    </message>
    <message>
        <source>Backed by published runs</source>
        <translation>공개 실측으로 뒷받침됨</translation>
    </message>
    <message>
        <source>Near published runs</source>
        <translation>공개 실측과 비슷함</translation>
    </message>
    <message>
        <source>Far from published runs</source>
        <translation>공개 실측과 많이 다름</translation>
    </message>
    <message>
        <source>device</source>
        <translation>장치</translation>
    </message>
    <message>
        <source>kind of model</source>
        <translation>모델 종류</translation>
    </message>
    <message>
        <source>model size</source>
        <translation>모델 크기</translation>
    </message>
    <message>
        <source>method</source>
        <translation>학습 방식</translation>
    </message>
    <message>
        <source>kernels</source>
        <translation>커널</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>정밀도</translation>
    </message>
    <message>
        <source>batch and length</source>
        <translation>배치와 길이</translation>
    </message>
    <message>
        <source>checkpointing</source>
        <translation>체크포인팅</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>클러스터</translation>
    </message>
    <message>
        <source>offloading</source>
        <translation>오프로딩</translation>
    </message>
    <message>
        <source>Range near published runs</source>
        <translation>공개 실측과 비슷할 때의 범위</translation>
    </message>
    <message>
        <source>These published runs are the most like your job. {0}, an estimate is within {1} of the real time in four cases of five.</source>
        <translation>아래는 이 작업과 가장 비슷한 공개 실측입니다. 근거 수준은 “{0}”이며, 이 수준에서는 다섯 번 중 네 번꼴로 추정치와 실제 시간의 차이가 {1} 이내입니다.</translation>
    </message>
    <message>
        <source>No prediction here was tuned to its own source. The results belong to their authors. The settings are model-labelled: a language model read them from the scripts.</source>
        <translation>각 예측은 해당 출처를 피팅에서 빼고 계산했습니다. 실측 결과의 권리는 원저자에게 있습니다. 설정은 모델이 라벨링한 것으로, 언어 모델이 스크립트에서 읽어 냈습니다.</translation>
    </message>
    <message>
        <source>On sources left out of the fit, the speed of supervised training is off by a median of {0}, and by under {1} in nine runs of ten. Its memory is off by a median of {2}. The medians are {3} for generation, {4} for prefill alone, and {5} for DPO and GRPO.</source>
        <translation>피팅에서 제외한 출처를 기준으로, 지도 학습의 속도 오차는 중앙값이 {0}이고, 열 번 중 아홉 번은 {1} 미만입니다. 메모리 오차의 중앙값은 {2}입니다. 그 밖의 오차 중앙값은 생성 {3}, 프리필 단독 {4}, DPO와 GRPO {5}입니다.</translation>
    </message>
    <message>
        <source>There are {0} measurements from {1} sources. Each is predicted with constants fitted to the other sources alone. With all in the fit, which flatters, the first three figures are {2}, {3} and {4}.</source>
        <translation>출처 {1}곳의 측정값 {0}건이 있습니다. 각각 다른 출처만으로 피팅한 상수로 예측했습니다. 전부 피팅에 넣으면 실제보다 좋게 나오며, 이때 앞의 세 수치는 {2}, {3}, {4}입니다.</translation>
    </message>
    <message>
        <source>The range beside a supervised run&apos;s time holds {0} of these runs. It allows {1} more time where published runs back a job, {2} near them, and {3} far from them. The results belong to their authors. Each run&apos;s settings are model-labelled: a language model read them from its scripts.</source>
        <translation>지도 학습 시간 옆에 표시하는 범위에는 이 실측의 {0}가 들어갑니다. 범위의 상한은 추정 시간보다, 공개 실측으로 뒷받침되는 작업에서 {1}, 비슷한 작업에서 {2}, 많이 다른 작업에서 {3} 더 깁니다. 실측 결과의 권리는 원저자에게 있습니다. 각 실측의 설정은 모델이 라벨링한 것으로, 언어 모델이 스크립트에서 읽어 냈습니다.</translation>
    </message>
    <message>
        <source>There are few published runs of DPO and GRPO. An estimate is within a factor of {2} of the real time in four cases of five.</source>
        <translation>DPO와 GRPO는 공개 실측이 적습니다. 다섯 번 중 네 번꼴로 추정치와 실제 시간의 차이가 {2}배 이내입니다.</translation>
    </message>
    <message>
        <source>Rough: few published runs</source>
        <translation>대략적 추정: 공개 실측 적음</translation>
    </message>
    <message>
        <source>job</source>
        <translation>작업</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>엔진</translation>
    </message>
    <message>
        <source>Generation, DPO and GRPO</source>
        <translation>생성, DPO, GRPO</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>No change makes this job noticeably faster.</source>
        <translation>어떤 설정을 바꿔도 이 작업은 눈에 띄게 빨라지지 않습니다.</translation>
    </message>
    <message>
        <source>Going faster takes a trade in quality, or other hardware.</source>
        <translation>속도를 더 높이려면 품질 저하를 감수하거나 하드웨어를 바꿔야 합니다.</translation>
    </message>
    <message>
        <source>No combination of settings fits, here or on other hardware. Try a smaller model or a shorter sequence.</source>
        <translation>설정을 어떻게 조합해도, 하드웨어를 바꿔도 메모리가 부족합니다. 더 작은 모델이나 더 짧은 시퀀스를 써 보세요.</translation>
    </message>
    <message>
        <source>No combination of settings fits this machine. Other hardware would hold it.</source>
        <translation>이 장비에서는 어떤 설정 조합으로도 메모리가 부족합니다. 다른 하드웨어에서는 실행할 수 있습니다.</translation>
    </message>
    <message>
        <source>Same result</source>
        <translation>결과 동일</translation>
    </message>
    <message>
        <source>May alter quality</source>
        <translation>품질에 영향 가능</translation>
    </message>
    <message>
        <source>Other hardware</source>
        <translation>다른 하드웨어</translation>
    </message>
    <message>
        <source>Batch of {0} samples</source>
        <translation>배치당 샘플 {0}개</translation>
    </message>
    <message>
        <source>2:4 pruning</source>
        <translation>2:4 가지치기</translation>
    </message>
    <message>
        <source>Twice the bandwidth</source>
        <translation>대역폭 2배</translation>
    </message>
    <message>
        <source>Twice the compute</source>
        <translation>연산 성능 2배</translation>
    </message>
    <message>
        <source>Twice the network speed</source>
        <translation>네트워크 속도 2배</translation>
    </message>
    <message>
        <source>An input pipeline that keeps up</source>
        <translation>충분히 빠른 입력 파이프라인</translation>
    </message>
    <message>
        <source>The machine to yourself</source>
        <translation>장비 단독 사용</translation>
    </message>
    <message>
        <source>Compiled kernels</source>
        <translation>컴파일된 커널</translation>
    </message>
    <message>
        <source>Eager kernels</source>
        <translation>Eager 커널</translation>
    </message>
    <message>
        <source>A hand-tuned trainer</source>
        <translation>수동 최적화 트레이너</translation>
    </message>
    <message>
        <source>FlashAttention</source>
        <translation>FlashAttention</translation>
    </message>
    <message>
        <source>Naive attention</source>
        <translation>단순 어텐션</translation>
    </message>
    <message>
        <source>FlashAttention-1</source>
        <translation>FlashAttention-1</translation>
    </message>
    <message>
        <source>cuDNN attention</source>
        <translation>cuDNN 어텐션</translation>
    </message>
    <message>
        <source>Plain loss</source>
        <translation>일반 손실 계산</translation>
    </message>
    <message>
        <source>Fused loss</source>
        <translation>융합 손실 계산</translation>
    </message>
    <message>
        <source>Chunked loss</source>
        <translation>분할 손실 계산</translation>
    </message>
    <message>
        <source>No checkpointing</source>
        <translation>체크포인팅 없음</translation>
    </message>
    <message>
        <source>Selective checkpointing</source>
        <translation>선택적 체크포인팅</translation>
    </message>
    <message>
        <source>Per-op checkpointing</source>
        <translation>오퍼레이션별 체크포인팅</translation>
    </message>
    <message>
        <source>Full checkpointing</source>
        <translation>전체 체크포인팅</translation>
    </message>
    <message>
        <source>Padding by batch</source>
        <translation>배치별 패딩</translation>
    </message>
    <message>
        <source>Fixed padding</source>
        <translation>고정 길이 패딩</translation>
    </message>
    <message>
        <source>No sharding</source>
        <translation>샤딩 없음</translation>
    </message>
    <message>
        <source>ZeRO-1</source>
        <translation>ZeRO-1</translation>
    </message>
    <message>
        <source>ZeRO-2</source>
        <translation>ZeRO-2</translation>
    </message>
    <message>
        <source>ZeRO-3</source>
        <translation>ZeRO-3</translation>
    </message>
    <message>
        <source>optimizer</source>
        <translation>옵티마이저</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>gradients</source>
        <translation>그래디언트</translation>
    </message>
    <message>
        <source>activations</source>
        <translation>활성값</translation>
    </message>
    <message>
        <source>No offloading</source>
        <translation>오프로딩 없음</translation>
    </message>
    <message>
        <source>Offload to the host ({0})</source>
        <translation>호스트로 오프로드({0})</translation>
    </message>
    <message>
        <source>Offload to the SSD ({0})</source>
        <translation>SSD로 오프로드({0})</translation>
    </message>
    <message>
        <source>Micro-batch {0}</source>
        <translation>마이크로 배치 {0}</translation>
    </message>
    <message>
        <source>No tensor parallelism</source>
        <translation>텐서 병렬화 없음</translation>
    </message>
    <message>
        <source>Tensor parallel {0}</source>
        <translation>텐서 병렬 {0}</translation>
    </message>
    <message>
        <source>No pipeline</source>
        <translation>파이프라인 없음</translation>
    </message>
    <message>
        <source>{0} pipeline stages</source>
        <translation>파이프라인 스테이지 {0}개</translation>
    </message>
    <message>
        <source>Optimizer in backward</source>
        <translation>역전파 중 옵티마이저 실행</translation>
    </message>
    <message>
        <source>Optimizer after backward</source>
        <translation>역전파 후 옵티마이저 실행</translation>
    </message>
    <message>
        <source>QLoRA (4-bit weights)</source>
        <translation>QLoRA(4비트 가중치)</translation>
    </message>
    <message>
        <source>{0} frozen weights</source>
        <translation>{0} 동결 가중치</translation>
    </message>
    <message>
        <source>LoRA</source>
        <translation>LoRA</translation>
    </message>
    <message>
        <source>LoRA on {0} weights</source>
        <translation>{0} 가중치에 LoRA 적용</translation>
    </message>
    <message>
        <source>{0} matmuls</source>
        <translation>{0} 행렬 곱</translation>
    </message>
    <message>
        <source>16-bit states</source>
        <translation>16비트 상태</translation>
    </message>
    <message>
        <source>8-bit AdamW</source>
        <translation>8비트 AdamW</translation>
    </message>
    <message>
        <source>8-bit AdamW on 16-bit states</source>
        <translation>16비트 상태와 8비트 AdamW</translation>
    </message>
    <message>
        <source>Up to {0} faster with the same result.</source>
        <translation>결과는 그대로 두고 속도를 최대 {0}로 높일 수 있습니다.</translation>
    </message>
    <message>
        <source>It does not fit as set. Each of these does.</source>
        <translation>현재 설정으로는 메모리가 부족합니다. 아래 방법 중 하나를 쓰면 실행할 수 있습니다.</translation>
    </message>
    <message>
        <source>{0} structured pruning</source>
        <translation>구조적 가지치기 {0}</translation>
    </message>
    <message>
        <source>Micro-batch {0} ({1} passes)</source>
        <translation>마이크로 배치 {0}(패스 {1}회)</translation>
    </message>
    <message>
        <source>Not calibrated; against your uncalibrated estimate it is {0}.</source>
        <translation>보정하지 않은 값입니다. 보정 전 추정치와 비교하면 {0}입니다.</translation>
    </message>
    <message>
        <source>{0}, to yourself</source>
        <translation>{0} 단독 사용</translation>
    </message>
    <message>
        <source>No other setting of {0} changes.</source>
        <translation>{0}의 다른 설정은 그대로입니다.</translation>
    </message>
    <message>
        <source>In {0}: {1}</source>
        <translation>{0} 설정: {1}</translation>
    </message>
    <message>
        <source>No LoRA dropout</source>
        <translation>LoRA 드롭아웃 끄기</translation>
    </message>
    <message>
        <source>Change to {0}</source>
        <translation>트레이너 변경: {0}</translation>
    </message>
    <message>
        <source>Fused kernels</source>
        <translation>융합 커널</translation>
    </message>
    <message>
        <source>Masked attention</source>
        <translation>마스크 어텐션</translation>
    </message>
    <message>
        <source>Padding-free batches</source>
        <translation>패딩 없는 배치</translation>
    </message>
    <message>
        <source>Packing into rows</source>
        <translation>행 단위 패킹</translation>
    </message>
    <message>
        <source>Grouped expert matmuls</source>
        <translation>전문가 행렬 곱 묶기</translation>
    </message>
    <message>
        <source>Fused optimizer</source>
        <translation>융합 옵티마이저</translation>
    </message>
    <message>
        <source>No FP32 upcast</source>
        <translation>FP32 업캐스트 끄기</translation>
    </message>
    <message>
        <source>Loading may briefly exhaust unified memory.</source>
        <translation>불러오는 동안 통합 메모리가 잠시 바닥날 수 있습니다.</translation>
    </message>
    <message>
        <source>FP32 master weights</source>
        <translation>FP32 마스터 가중치</translation>
    </message>
    <message>
        <source>No expert parallelism</source>
        <translation>전문가 병렬화 없음</translation>
    </message>
    <message>
        <source>Expert parallel {0}</source>
        <translation>전문가 병렬 {0}</translation>
    </message>
    <message>
        <source>No context parallelism</source>
        <translation>컨텍스트 병렬화 없음</translation>
    </message>
    <message>
        <source>Context parallel {0}</source>
        <translation>컨텍스트 병렬 {0}</translation>
    </message>
    <message>
        <source>Install {0}</source>
        <translation>{0} 설치</translation>
    </message>
    <message>
        <source>Routed expert adapters</source>
        <translation>전문가 어댑터를 토큰별로 적용</translation>
    </message>
    <message>
        <source>{0}, with no adapters on experts</source>
        <translation>{0}, 전문가에는 어댑터 없음</translation>
    </message>
    <message>
        <source>No adapters on experts</source>
        <translation>전문가에는 어댑터 없음</translation>
    </message>
    <message>
        <source>A larger batch gives {0} the tokens a second in all.</source>
        <translation>배치를 키우면 전체 초당 토큰 수가 지금의 {0}가 됩니다.</translation>
    </message>
    <message>
        <source>The engine keeps half of the memory</source>
        <translation>엔진이 메모리의 절반을 계속 점유</translation>
    </message>
    <message>
        <source>Engine and trainer take turns in memory</source>
        <translation>엔진과 트레이너가 메모리를 번갈아 사용</translation>
    </message>
    <message>
        <source>Batch of {0} sequences</source>
        <translation>시퀀스 {0}개 배치</translation>
    </message>
    <message>
        <source>Generate from {0} weights</source>
        <translation>{0} 가중치로 생성</translation>
    </message>
    <message>
        <source>FP8 cache</source>
        <translation>FP8 캐시</translation>
    </message>
    <message>
        <source>Outputs capped at {0} tokens</source>
        <translation>출력을 {0} 토큰으로 제한</translation>
    </message>
    <message>
        <source>Generate with {0}</source>
        <translation>생성 엔진 변경: {0}</translation>
    </message>
    <message>
        <source>a checkpoint in {0}</source>
        <translation>{0} 체크포인트</translation>
    </message>
</context>
<context>
    <name>Arithmetic</name>
    <message>
        <source>Activations times weights. A weight is read once for all the tokens of a pass, so more tokens mean more FLOPs per byte.</source>
        <translation>활성값과 가중치의 곱입니다. 가중치는 한 패스의 모든 토큰에 대해 한 번만 읽으므로, 토큰이 많을수록 바이트당 FLOP이 늘어납니다.</translation>
    </message>
    <message>
        <source>The thin matrices that LoRA trains. They read and write whole activations for few FLOPs.</source>
        <translation>LoRA가 학습하는 얇은 행렬입니다. FLOP은 적은데도 활성값 전체를 읽고 써야 합니다.</translation>
    </message>
    <message>
        <source>Tokens compared with each other. The work grows with the square of the sample&apos;s length.</source>
        <translation>토큰을 서로 비교합니다. 연산량은 샘플 길이의 제곱에 비례합니다.</translation>
    </message>
    <message>
        <source>Norms, activation functions and residual sums: a few FLOPs for each number read and written.</source>
        <translation>정규화, 활성화 함수, 잔차 합입니다. 읽고 쓰는 값 하나당 연산은 몇 FLOP뿐입니다.</translation>
    </message>
    <message>
        <source>Conversions between number formats, so that the matmuls get their operands as they need them.</source>
        <translation>행렬 곱에 필요한 형식으로 피연산자의 숫자 형식을 변환합니다.</translation>
    </message>
    <message>
        <source>Forward work done again in the backward pass, in place of keeping its results in memory.</source>
        <translation>순전파 결과를 메모리에 두는 대신 역전파에서 다시 계산합니다.</translation>
    </message>
    <message>
        <source>Turning the input into vectors, and the gradient of that.</source>
        <translation>입력을 벡터로 바꾸고, 그 그래디언트를 구합니다.</translation>
    </message>
    <message>
        <source>The last matmul, which gives a score for every word of the vocabulary, or every class.</source>
        <translation>어휘의 모든 단어 또는 모든 클래스의 점수를 내는 마지막 행렬 곱입니다.</translation>
    </message>
    <message>
        <source>A softmax over all those scores, and its gradient: many bytes, few FLOPs.</source>
        <translation>그 모든 점수에 대한 소프트맥스와 그래디언트입니다. 바이트는 많고 FLOP은 적습니다.</translation>
    </message>
    <message>
        <source>Reading and writing every trained weight with its gradient and its state, once a step.</source>
        <translation>학습하는 모든 가중치와 그 그래디언트, 상태를 스텝마다 한 번씩 읽고 씁니다.</translation>
    </message>
    <message>
        <source>Tensors on their way to or from the host or the SSD, and work that the CPU does on them.</source>
        <translation>텐서를 호스트나 SSD와 주고받는 전송과, CPU에서 그 텐서를 처리하는 과정입니다.</translation>
    </message>
    <message>
        <source>Gradients, weights and activations exchanged between devices.</source>
        <translation>장치끼리 주고받는 그래디언트, 가중치, 활성값입니다.</translation>
    </message>
    <message>
        <source>The device stands idle: for the CPU to queue kernels, for a pipeline to fill, or for others.</source>
        <translation>장치가 쉬는 시간입니다. CPU가 커널을 제출하거나, 파이프라인이 차거나, 다른 장치가 끝나기를 기다립니다.</translation>
    </message>
    <message>
        <source>Samples arriving from storage. The step waits only if they take longer than it does.</source>
        <translation>저장 장치에서 샘플을 읽어 옵니다. 읽는 데 스텝보다 오래 걸릴 때만 대기가 생깁니다.</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>연산 강도</translation>
    </message>
    <message>
        <source>Ridge ({0})</source>
        <translation>릿지({0})</translation>
    </message>
    <message>
        <source>Compute alone, at the rate reached</source>
        <translation>연산만 할 때(실효 속도 기준)</translation>
    </message>
    <message>
        <source>Memory alone, at the rate reached</source>
        <translation>메모리 접근만 할 때(실효 속도 기준)</translation>
    </message>
    <message>
        <source>{0}, of which {1} is not hidden</source>
        <translation>{0}, 그중 가려지지 않는 시간 {1}</translation>
    </message>
    <message>
        <source>Limited by a link. It takes {0}, or {1} of the step.</source>
        <translation>링크가 병목입니다. {0} 걸리며 스텝의 {1}입니다.</translation>
    </message>
    <message>
        <source>Limited by the input pipeline. It takes {0}, or {1} of the step.</source>
        <translation>입력 파이프라인이 병목입니다. {0} 걸리며 스텝의 {1}입니다.</translation>
    </message>
    <message>
        <source>Limited by overhead, not by the roofline. It takes {0}, or {1} of the step.</source>
        <translation>루프라인이 아니라 오버헤드가 병목입니다. {0} 걸리며 스텝의 {1}입니다.</translation>
    </message>
    <message>
        <source>Time, by what limits it</source>
        <translation>병목별 시간</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Your calibration, included above</source>
        <translation>내 보정값(위에 반영됨)</translation>
    </message>
    <message>
        <source>Of the bytes, operands that are read again</source>
        <translation>이 바이트 중 다시 읽는 피연산자</translation>
    </message>
    <message>
        <source>Compute-bound: right of the ridge. It takes {0}, or {1} of the step, and unlimited bandwidth would save {2} of that.</source>
        <translation>릿지 오른쪽에 있어 연산 바운드입니다. {0} 걸리며 스텝의 {1}입니다. 대역폭이 무한하면 그중 {2}가 줄어듭니다.</translation>
    </message>
    <message>
        <source>Memory-bound: left of the ridge. It takes {0}, or {1} of the step, and unlimited bandwidth would save {2} of that.</source>
        <translation>릿지 왼쪽에 있어 메모리 바운드입니다. {0} 걸리며 스텝의 {1}입니다. 대역폭이 무한하면 그중 {2}가 줄어듭니다.</translation>
    </message>
    <message>
        <source>Memory-bound: left of the ridge. It takes {0}, or {1} of the step. But it runs well below its roof, so unlimited bandwidth would save only {2} of that.</source>
        <translation>릿지 왼쪽에 있어 메모리 바운드입니다. {0} 걸리며 스텝의 {1}입니다. 다만 속도가 지붕에 한참 못 미치므로, 대역폭이 무한해도 그중 {2}만 줄어듭니다.</translation>
    </message>
    <message>
        <source>Its dot lies left of the ridge, but kernels fall further short of the peak than of the bandwidth.</source>
        <translation>점은 릿지 왼쪽에 있지만, 실제 커널은 최대 성능 달성률이 대역폭 달성률보다 낮습니다.</translation>
    </message>
    <message>
        <source>A state of fixed size, carried from token to token in place of attention. The work grows only with the number of tokens, but takes many bytes for its FLOPs.</source>
        <translation>어텐션 대신 고정된 크기의 상태를 다음 토큰으로 넘깁니다. 연산량은 토큰 수에만 비례하지만, FLOP에 비해 옮기는 바이트가 많습니다.</translation>
    </message>
    <message>
        <source>The engine gets the new weights. In full training it may also change places in memory with the trainer.</source>
        <translation>엔진이 새 가중치를 받습니다. 전체 학습에서는 트레이너와 메모리를 교대하기도 합니다.</translation>
    </message>
    <message>
        <source>Reading the prompts. All their tokens share each reading of a weight, as in training.</source>
        <translation>프롬프트를 읽는 단계입니다. 학습 때처럼 한 번 읽은 가중치를 모든 토큰이 함께 씁니다.</translation>
    </message>
    <message>
        <source>Writing one token at a time. Each round reads the weights and the cache for a single token of each sequence, so only a larger batch gives more FLOPs per byte.</source>
        <translation>토큰을 하나씩 생성하는 단계입니다. 시퀀스마다 토큰 하나를 만들려고 매번 가중치와 캐시를 읽으므로, 배치를 키워야만 바이트당 FLOP이 늘어납니다.</translation>
    </message>
    <message>
        <source>The rounds after the average sequence has ended. Few are left, but each round still reads the weights.</source>
        <translation>평균 길이의 시퀀스가 끝난 뒤의 디코드입니다. 남은 시퀀스는 적지만 매번 가중치를 읽어야 합니다.</translation>
    </message>
    <message>
        <source>A forward pass of the model as it was before training, which the policy is held against.</source>
        <translation>학습을 시작하기 전 상태인 모델의 순전파입니다. 이 결과를 정책과 비교합니다.</translation>
    </message>
    <message>
        <source>A forward pass of the policy without gradients, which corrects for the engine&apos;s numbers.</source>
        <translation>그래디언트 없이 하는 정책의 순전파입니다. 엔진과의 수치 차이를 보정합니다.</translation>
    </message>
    <message>
        <source>The forward and backward passes of the model that learns, as in supervised training.</source>
        <translation>학습하는 모델의 순전파와 역전파입니다. 지도 학습과 같습니다.</translation>
    </message>
    <message>
        <source>Summing the gradients, and the optimizer&apos;s step.</source>
        <translation>그래디언트 합산과 옵티마이저 스텝입니다.</translation>
    </message>
    <message>
        <source>Time, by kind of work</source>
        <translation>오퍼레이션별 시간</translation>
    </message>
    <message>
        <source>Read for one token of each sequence</source>
        <translation>시퀀스마다 토큰 하나를 만들 때 읽는 양</translation>
    </message>
    <message>
        <source>{0} of weights + {1} of cache</source>
        <translation>가중치 {0} + 캐시 {1}</translation>
    </message>
    <message>
        <source>Time of that round</source>
        <translation>그 1회에 걸리는 시간</translation>
    </message>
    <message>
        <source>All the work of one step on one device. Its operations run one after another, each with a limit of its own, and its dot is their average. Waiting on memory is the time that unlimited bandwidth would save.</source>
        <translation>장치 하나가 한 스텝에 실행하는 모든 오퍼레이션입니다. 오퍼레이션은 차례로 실행되고 저마다 병목이 다르며, 차트의 점은 그 평균입니다. 메모리 대기는 대역폭이 무한하다면 사라질 시간을 말합니다.</translation>
    </message>
</context>
<context>
    <name>AtomicWrite</name>
    <message>
        <source>it is a folder</source>
        <translation>폴더입니다</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>일반 파일이 아닙니다</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>상위 폴더가 없습니다</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>읽기 전용 파일입니다</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>상위 폴더가 읽기 전용입니다</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. The existing file is unchanged.</source>
        <translation>%1에 쓸 수 없습니다: %2. 기존 파일은 그대로입니다.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1에 쓸 수 없습니다: %2.</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>{0} agrees with the estimate of {1}, and is {2} of the peak.</source>
        <translation>{0}: 추정치({1})와 일치하며, 최대 성능의 {2}입니다.</translation>
    </message>
    <message>
        <source>{0} is {3} slower than the estimate of {1}, and {2} of the peak.</source>
        <translation>{0}: 추정치({1})보다 {3} 느리며, 최대 성능의 {2}입니다.</translation>
    </message>
    <message>
        <source>{0} is {3} faster than the estimate of {1}. At {2} of the peak, it is not ruled out.</source>
        <translation>{0}: 추정치({1})보다 {3} 빠릅니다. 최대 성능의 {2}이므로 불가능하지는 않습니다.</translation>
    </message>
    <message>
        <source>For the job as it is described, {0} would take {1} the device&apos;s peak compute. The estimate is {2}, so the run must differ from its description.</source>
        <translation>설정대로라면 {0}의 속도에는 장치 최대 연산 성능의 {1}가 필요합니다. 추정치는 {2}이므로 실제 실행은 이 설정과 다를 수밖에 없습니다.</translation>
    </message>
    <message>
        <source>For the job as it is described, {0} would take {1} the device&apos;s memory bandwidth. The estimate is {2}, so the run must differ from its description.</source>
        <translation>설정대로라면 {0}의 속도에는 장치 메모리 대역폭의 {1}가 필요합니다. 추정치는 {2}이므로 실제 실행은 이 설정과 다를 수밖에 없습니다.</translation>
    </message>
    <message>
        <source>{0} tokens</source>
        <translation>{0} 토큰</translation>
    </message>
    <message>
        <source>{0} samples</source>
        <translation>{0} 샘플</translation>
    </message>
    <message>
        <source>{0} steps</source>
        <translation>{0} 스텝</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>한 스텝</translation>
    </message>
    <message>
        <source>Matmuls on one device</source>
        <translation>장치 하나의 행렬 곱</translation>
    </message>
    <message>
        <source>Share of the peak</source>
        <translation>최대 성능 대비</translation>
    </message>
    <message>
        <source>Reading the weights</source>
        <translation>가중치 읽기</translation>
    </message>
    <message>
        <source>Share of the bandwidth</source>
        <translation>대역폭 대비</translation>
    </message>
    <message>
        <source>Calibrating scales this scenario and its what-ifs to the measurement.</source>
        <translation>보정하면 이 시나리오와, 여기서 설정을 바꿔 본 결과가 모두 측정값에 맞춰집니다.</translation>
    </message>
    <message>
        <source>It is too far from the estimate to calibrate. Correct the description first.</source>
        <translation>추정치와 차이가 너무 커서 보정할 수 없습니다. 먼저 설정을 바로잡으세요.</translation>
    </message>
    <message>
        <source>These settings cannot reach that rate even at the device&apos;s peaks, so it cannot calibrate them. Correct the description first.</source>
        <translation>이 설정에서는 장치가 최대 성능을 내도 그 속도에 이를 수 없어 보정할 수 없습니다. 먼저 설정을 바로잡으세요.</translation>
    </message>
    <message>
        <source>Plausible</source>
        <translation>타당함</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>느림</translation>
    </message>
    <message>
        <source>Optimistic</source>
        <translation>낙관적</translation>
    </message>
    <message>
        <source>Impossible as described</source>
        <translation>이 설정으로는 불가능</translation>
    </message>
    <message>
        <source>As it is described, the job would not fit in memory.</source>
        <translation>이 설정대로라면 메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>Calibrated to {0}: operations take {1} the modelled time.</source>
        <translation>{0} 기준으로 보정됨: 오퍼레이션 시간이 보정 전 추정치의 {1}입니다.</translation>
    </message>
    <message>
        <source>Your samples may average about {2} tokens, not the {1} that were counted.</source>
        <translation>샘플의 평균 길이가 집계된 {1} 토큰이 아니라 약 {2} 토큰일 수 있습니다.</translation>
    </message>
    <message>
        <source>Your samples must average under {0} tokens, not the {1} that were counted; about {2} would match the estimate.</source>
        <translation>샘플의 평균 길이는 집계된 {1} 토큰이 아니라 {0} 토큰 미만이어야 합니다. 약 {2} 토큰이면 추정치와 맞습니다.</translation>
    </message>
    <message>
        <source>{0} The rate would then be {1}.</source>
        <translation>{0} 그렇다면 속도는 {1}입니다.</translation>
    </message>
    <message>
        <source>{0} The estimate would then be {1}.</source>
        <translation>{0} 그렇다면 추정치는 {1}입니다.</translation>
    </message>
    <message>
        <source>Your trainer may count each micro-batch as an iteration.</source>
        <translation>트레이너가 마이크로 배치 하나를 반복(iteration) 1회로 세었을 수 있습니다.</translation>
    </message>
    <message>
        <source>The matmuls may run in {0}.</source>
        <translation>행렬 곱이 {0} 형식으로 실행되었을 수 있습니다.</translation>
    </message>
    <message>
        <source>The trainer may use hand-tuned kernels.</source>
        <translation>트레이너가 수동 최적화 커널을 썼을 수 있습니다.</translation>
    </message>
    <message>
        <source>It may be a LoRA run.</source>
        <translation>LoRA 학습이었을 수 있습니다.</translation>
    </message>
    <message>
        <source>Checkpointing may be off.</source>
        <translation>체크포인팅이 꺼져 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Offloading may be off.</source>
        <translation>오프로딩이 꺼져 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>The samples may be packed.</source>
        <translation>샘플이 패킹되어 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>The machine may not have been shared.</source>
        <translation>장비를 공유하지 않았을 수 있습니다.</translation>
    </message>
    <message>
        <source>It may be the total of {0} devices.</source>
        <translation>장치 {0}개의 합계일 수 있습니다.</translation>
    </message>
    <message>
        <source>Attention may run without FlashAttention.</source>
        <translation>어텐션이 FlashAttention 없이 실행되었을 수 있습니다.</translation>
    </message>
    <message>
        <source>The matmuls may run in FP32, without mixed precision.</source>
        <translation>행렬 곱이 혼합 정밀도 없이 FP32로 실행되었을 수 있습니다.</translation>
    </message>
    <message>
        <source>Samples may be padded to the full length.</source>
        <translation>샘플이 최대 길이까지 패딩되었을 수 있습니다.</translation>
    </message>
    <message>
        <source>The trainer may run plain PyTorch with checkpointing.</source>
        <translation>트레이너가 체크포인팅을 켠 기본 PyTorch로 실행되었을 수 있습니다.</translation>
    </message>
    <message>
        <source>Other jobs or throttling may leave it {0} of the device.</source>
        <translation>다른 작업이나 스로틀링 때문에 장치의 {0}만 쓰고 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>The data loader may not keep up.</source>
        <translation>데이터 로더가 따라가지 못했을 수 있습니다.</translation>
    </message>
    <message>
        <source>Your trainer may print the rate of one device.</source>
        <translation>트레이너가 장치 하나의 속도를 출력했을 수 있습니다.</translation>
    </message>
    <message>
        <source>{0} is out of range. Use a number above zero, from 1e-9 to 1e15.</source>
        <translation>{0}: 범위를 벗어났습니다. 1e-9부터 1e15까지의 양수를 쓰세요.</translation>
    </message>
    <message>
        <source>This model reads no text, so it has no rate in tokens. Give samples/s.</source>
        <translation>이 모델은 텍스트를 읽지 않으므로 토큰 단위 속도가 없습니다. samples/s로 입력하세요.</translation>
    </message>
    <message>
        <source>{0} needs a unit: tokens/s, samples/s, it/s or s/it, or else give a total time such as 4h12m.</source>
        <translation>{0} 값에는 단위가 필요합니다. tokens/s, samples/s, it/s, s/it 중 하나를 쓰거나 4h12m처럼 총 소요 시간을 입력하세요.</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>추정치</translation>
    </message>
    <message>
        <source>{0}: {1} of the peak</source>
        <translation>{0}: 최대 성능의 {1}</translation>
    </message>
    <message>
        <source>What would explain it</source>
        <translation>가능한 원인</translation>
    </message>
    <message>
        <source>The trainer may run plain PyTorch, without compiled kernels.</source>
        <translation>트레이너가 컴파일된 커널 없이 기본 PyTorch로 실행되었을 수 있습니다.</translation>
    </message>
    <message>
        <source>Checkpointing may be on, as it is by default in many trainers.</source>
        <translation>많은 트레이너의 기본값대로 체크포인팅이 켜져 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Your samples must average under {0} tokens, not the {1} that were counted.</source>
        <translation>샘플의 평균 길이는 집계된 {1} 토큰이 아니라 {0} 토큰 미만이어야 합니다.</translation>
    </message>
    <message>
        <source>For the job as it is described, {0} would take {1} of the device&apos;s peak compute. The estimate is {2}, so the run must differ from its description.</source>
        <translation>설정대로라면 {0}의 속도에는 장치 최대 연산 성능의 {1}가 필요합니다. 추정치는 {2}이므로 실제 실행은 이 설정과 다를 수밖에 없습니다.</translation>
    </message>
    <message>
        <source>For the job as it is described, {0} would take {1} of the device&apos;s memory bandwidth. The estimate is {2}, so the run must differ from its description.</source>
        <translation>설정대로라면 {0}의 속도에는 장치 메모리 대역폭의 {1}가 필요합니다. 추정치는 {2}이므로 실제 실행은 이 설정과 다를 수밖에 없습니다.</translation>
    </message>
    <message>
        <source>The units may be swapped: progress bars switch between it/s and s/it.</source>
        <translation>단위가 뒤바뀌었을 수 있습니다. 진행 표시줄은 it/s와 s/it를 오갑니다.</translation>
    </message>
    <message>
        <source>The number may count tokens, not samples.</source>
        <translation>이 숫자는 샘플이 아니라 토큰 수일 수 있습니다.</translation>
    </message>
    <message>
        <source>It may be the total of a cluster: it takes at least {0} of these devices.</source>
        <translation>클러스터 전체의 합계일 수 있습니다. 이 장치가 최소 {0}대 필요합니다.</translation>
    </message>
    <message>
        <source>The timer may not wait for the GPU, and so time only the launch of its kernels. Call torch.cuda.synchronize() before reading the clock.</source>
        <translation>타이머가 GPU를 기다리지 않아 커널 실행 요청 시간만 쟀을 수 있습니다. 타이머 값을 읽기 전에 torch.cuda.synchronize()를 호출하세요.</translation>
    </message>
    <message>
        <source>That explains only part of the gap.</source>
        <translation>이것으로는 차이의 일부만 설명됩니다.</translation>
    </message>
    <message>
        <source>The scans may run in fused kernels.</source>
        <translation>스캔이 융합 커널로 실행되고 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>The scans may run in plain PyTorch, for lack of their package.</source>
        <translation>필요한 패키지가 없어 스캔이 기본 PyTorch로 실행되고 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>{0}: {1} of the bandwidth</source>
        <translation>{0}: 대역폭의 {1}</translation>
    </message>
    <message>
        <source>{0} is within the wide range around the estimate of {1}, and is {2} of the peak.</source>
        <translation>{0}: 추정치({1})의 넓은 예상 범위 안에 있으며, 최대 성능의 {2}입니다.</translation>
    </message>
    <message>
        <source>Reading the weights and the cache</source>
        <translation>가중치와 캐시 읽기</translation>
    </message>
    <message>
        <source>Decoding at that rate takes at least {0} of the memory bandwidth.</source>
        <translation>이 속도로 디코드하려면 메모리 대역폭의 {0} 이상이 필요합니다.</translation>
    </message>
    <message>
        <source>The rate is read as that of the decode alone.</source>
        <translation>이 값은 디코드만의 속도로 해석했습니다.</translation>
    </message>
    <message>
        <source>The engine may be {0}.</source>
        <translation>엔진이 {0}일 수 있습니다.</translation>
    </message>
    <message>
        <source>The number may count the prompt&apos;s tokens too.</source>
        <translation>프롬프트의 토큰까지 센 값일 수 있습니다.</translation>
    </message>
    <message>
        <source>The outputs may average about {0} tokens.</source>
        <translation>출력이 평균 약 {0} 토큰일 수 있습니다.</translation>
    </message>
    <message>
        <source>The engine&apos;s weights may be in {0}.</source>
        <translation>엔진의 가중치가 {0}일 수 있습니다.</translation>
    </message>
    <message>
        <source>The number may be of one sequence, not of the whole batch.</source>
        <translation>배치 전체가 아니라 시퀀스 하나의 값일 수 있습니다.</translation>
    </message>
    <message>
        <source>The number may count only the generated tokens.</source>
        <translation>생성한 토큰만 센 값일 수 있습니다.</translation>
    </message>
    <message>
        <source>The longest output may run to about {0} tokens.</source>
        <translation>가장 긴 출력이 약 {0} 토큰에 이를 수 있습니다.</translation>
    </message>
    <message>
        <source>The engine&apos;s weights may not be quantized.</source>
        <translation>엔진의 가중치가 양자화되지 않았을 수 있습니다.</translation>
    </message>
    <message>
        <source>The number may count both sides of each pair.</source>
        <translation>한 쌍의 두 응답을 따로 센 값일 수 있습니다.</translation>
    </message>
    <message>
        <source>The reference&apos;s scores may have been computed beforehand.</source>
        <translation>참조 모델의 점수를 미리 계산해 두었을 수 있습니다.</translation>
    </message>
    <message>
        <source>Packing may have been asked for, and not done.</source>
        <translation>패킹을 지정했지만 실제로는 적용되지 않았을 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Show the error against published runs</source>
        <translation>공개 실측 대비 오차를 보여 줍니다</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>Fits</source>
        <translation>실행 가능</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>Main limit</source>
        <translation>주요 병목</translation>
    </message>
    <message>
        <source>Calibrated to</source>
        <translation>보정 기준</translation>
    </message>
    <message>
        <source>A workspace holds at most {0} scenarios. Remove one first.</source>
        <translation>작업 공간에는 시나리오를 {0}개까지 둘 수 있습니다. 먼저 하나를 삭제하세요.</translation>
    </message>
    <message>
        <source>{0} copy</source>
        <translation>{0} 사본</translation>
    </message>
    <message>
        <source>{0} copy {1}</source>
        <translation>{0} 사본 {1}</translation>
    </message>
    <message>
        <source>“{0}” cannot take this change: {1}</source>
        <translation>“{0}”에는 이 변경을 적용할 수 없습니다: {1}</translation>
    </message>
    <message>
        <source>The last scenario cannot be removed.</source>
        <translation>마지막 시나리오는 삭제할 수 없습니다.</translation>
    </message>
    <message>
        <source>The last visible scenario cannot be hidden.</source>
        <translation>마지막으로 표시 중인 시나리오는 숨길 수 없습니다.</translation>
    </message>
    <message>
        <source>{0} per device</source>
        <translation>장치당 {0}</translation>
    </message>
    <message>
        <source>Difference due to compute</source>
        <translation>연산 성능에 따른 차이</translation>
    </message>
    <message>
        <source>Difference due to bandwidth</source>
        <translation>대역폭에 따른 차이</translation>
    </message>
    <message>
        <source>The jobs differ in: {0}, and {1} more.</source>
        <translation>작업 간 차이: {0} 외 {1}개.</translation>
    </message>
    <message>
        <source>The jobs differ in: {0}.</source>
        <translation>작업 간 차이: {0}.</translation>
    </message>
    <message>
        <source>Of the difference, {0} is compute and {1} is memory bandwidth.</source>
        <translation>이 차이의 {0}는 연산 성능, {1}는 메모리 대역폭 때문입니다.</translation>
    </message>
    <message>
        <source>The peak or bandwidth of the {0} is edited.</source>
        <translation>{0}의 최대 성능이나 대역폭은 수정된 값입니다.</translation>
    </message>
    <message>
        <source>{0} faster</source>
        <translation>{0} 빠름</translation>
    </message>
    <message>
        <source>{0} slower</source>
        <translation>{0} 느림</translation>
    </message>
    <message>
        <source>{0} less</source>
        <translation>{0} 적음</translation>
    </message>
    <message>
        <source>{0} more</source>
        <translation>{0} 많음</translation>
    </message>
    <message>
        <source>same</source>
        <translation>같음</translation>
    </message>
    <message>
        <source>Energy assumes the listed power for the whole run. A run costs its rent, or else electricity and its share of what is bought.</source>
        <translation>에너지는 실행 내내 표시된 전력을 쓴다고 가정합니다. 실행 비용은 임대료이거나, 전기 요금에 구매비 상각분을 더한 값입니다.</translation>
    </message>
    <message>
        <source>Without runs a month, that share assumes nonstop use.</source>
        <translation>월 실행 횟수를 지정하지 않으면 쉬지 않고 쓴다고 보고 상각분을 계산합니다.</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>시나리오</translation>
    </message>
    <message>
        <source>Compared with {0}:</source>
        <translation>{0} 대비:</translation>
    </message>
</context>
<context>
    <name>DeviceSheet</name>
    <message>
        <source>Go to the notes and sources</source>
        <translation>참고 사항과 출처로 이동</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>참고 사항</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>출처</translation>
    </message>
</context>
<context>
    <name>Gain</name>
    <message>
        <source>matmuls</source>
        <translation>행렬 곱</translation>
    </message>
    <message>
        <source>adapters</source>
        <translation>어댑터</translation>
    </message>
    <message>
        <source>attention</source>
        <translation>어텐션</translation>
    </message>
    <message>
        <source>norms and activations</source>
        <translation>정규화와 활성화 함수</translation>
    </message>
    <message>
        <source>casts</source>
        <translation>형 변환</translation>
    </message>
    <message>
        <source>recomputation</source>
        <translation>재계산</translation>
    </message>
    <message>
        <source>embeddings</source>
        <translation>임베딩</translation>
    </message>
    <message>
        <source>the output layer</source>
        <translation>출력층</translation>
    </message>
    <message>
        <source>the loss</source>
        <translation>손실 계산</translation>
    </message>
    <message>
        <source>the optimizer</source>
        <translation>옵티마이저</translation>
    </message>
    <message>
        <source>offloading</source>
        <translation>오프로딩</translation>
    </message>
    <message>
        <source>communication</source>
        <translation>통신</translation>
    </message>
    <message>
        <source>idle time</source>
        <translation>유휴 시간</translation>
    </message>
    <message>
        <source>input waits</source>
        <translation>입력 대기</translation>
    </message>
    <message>
        <source>arithmetic</source>
        <translation>연산</translation>
    </message>
    <message>
        <source>memory waits</source>
        <translation>메모리 대기</translation>
    </message>
    <message>
        <source>link waits</source>
        <translation>링크 대기</translation>
    </message>
    <message>
        <source>overhead</source>
        <translation>오버헤드</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>gradients</source>
        <translation>그래디언트</translation>
    </message>
    <message>
        <source>optimizer states</source>
        <translation>옵티마이저 상태</translation>
    </message>
    <message>
        <source>activations</source>
        <translation>활성값</translation>
    </message>
    <message>
        <source>buffers</source>
        <translation>버퍼</translation>
    </message>
    <message>
        <source>Cuts {0} from {1} to {2}.</source>
        <translation>{0}: {1}에서 {2} 수준으로 줄어듭니다.</translation>
    </message>
    <message>
        <source>Saves {1} of {0}.</source>
        <translation>{0}에 드는 시간이 {1} 줄어듭니다.</translation>
    </message>
    <message>
        <source>Keeps {0} on the host.</source>
        <translation>{0}를 호스트에 둡니다.</translation>
    </message>
    <message>
        <source>Keeps {0} on the SSD.</source>
        <translation>{0}를 SSD에 둡니다.</translation>
    </message>
    <message>
        <source>Has room for {0}.</source>
        <translation>{0}까지 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>scans</source>
        <translation>스캔</translation>
    </message>
    <message>
        <source>the handover</source>
        <translation>엔진 인계</translation>
    </message>
    <message>
        <source>prefill</source>
        <translation>프리필</translation>
    </message>
    <message>
        <source>decode</source>
        <translation>디코드</translation>
    </message>
    <message>
        <source>the long tail</source>
        <translation>롱테일</translation>
    </message>
    <message>
        <source>scoring</source>
        <translation>점수 계산</translation>
    </message>
    <message>
        <source>training</source>
        <translation>학습</translation>
    </message>
    <message>
        <source>the update</source>
        <translation>업데이트</translation>
    </message>
    <message>
        <source>the cache</source>
        <translation>캐시</translation>
    </message>
    <message>
        <source>the memory needed</source>
        <translation>필요한 메모리</translation>
    </message>
    <message>
        <source>Gives {0} in all, and {1} to each sequence. The first token takes {2}.</source>
        <translation>전체 {0}, 시퀀스당 {1}입니다. 첫 토큰까지 {2} 걸립니다.</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>Gradient accumulation</source>
        <translation>그래디언트 누적</translation>
    </message>
    <message>
        <source>Adding up the gradients of several micro-batches before one optimizer step. It gives a large batch in little memory, but every pass still reads all the weights.</source>
        <translation>여러 마이크로 배치의 그래디언트를 더한 뒤 옵티마이저 스텝을 한 번만 실행하는 방법입니다. 적은 메모리로 큰 배치를 만들 수 있지만, 패스마다 가중치 전체를 다시 읽습니다.</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>활성값</translation>
    </message>
    <message>
        <source>The results of each layer in the forward pass, kept because the backward pass needs them. They grow with the tokens in a micro-batch.</source>
        <translation>순전파에서 각 층이 내놓은 중간 결과(activation)입니다. 역전파에 필요하므로 보관해 두며, 마이크로 배치의 토큰 수에 비례해 늘어납니다.</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>어텐션</translation>
    </message>
    <message>
        <source>The part of a transformer that compares every token with the others. Its work grows with the square of the sequence length.</source>
        <translation>트랜스포머에서 각 토큰을 다른 토큰과 비교하는 부분입니다. 연산량은 시퀀스 길이의 제곱에 비례합니다.</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>메모리 대역폭</translation>
    </message>
    <message>
        <source>How many bytes a second can travel between a chip and its memory. It sets the sloped part of the roof.</source>
        <translation>칩과 메모리 사이를 1초에 오갈 수 있는 바이트 수입니다. 지붕의 경사 구간이 이 값으로 정해집니다.</translation>
    </message>
    <message>
        <source>Memory capacity</source>
        <translation>메모리 용량</translation>
    </message>
    <message>
        <source>How many bytes the memory holds. It decides whether a job can run at all, and not how fast.</source>
        <translation>메모리에 담을 수 있는 바이트 수입니다. 작업을 실행할 수 있는지를 좌우할 뿐, 속도와는 관계없습니다.</translation>
    </message>
    <message>
        <source>Checkpointing</source>
        <translation>체크포인팅</translation>
    </message>
    <message>
        <source>Keeping only a few activations, and computing the others again in the backward pass. It trades time for memory, and has nothing to do with saving a model to disk.</source>
        <translation>활성값을 일부만 보관하고 나머지는 역전파에서 다시 계산하는 방법입니다. 시간을 더 쓰는 대신 메모리를 아낍니다. 모델을 디스크에 저장하는 체크포인트와는 관계없습니다.</translation>
    </message>
    <message>
        <source>Compute-bound</source>
        <translation>연산 바운드</translation>
    </message>
    <message>
        <source>Said of work that waits on arithmetic. It lies right of the ridge, where a higher peak helps more than faster memory.</source>
        <translation>연산 성능이 병목인 상태(compute-bound)입니다. 이런 오퍼레이션은 릿지 오른쪽에 놓이며, 메모리를 빠르게 하기보다 최대 성능을 높이는 편이 효과적입니다.</translation>
    </message>
    <message>
        <source>FlashAttention</source>
        <translation>FlashAttention</translation>
    </message>
    <message>
        <source>A way to compute attention in small tiles that stay on the chip, so that the table of all pairs of tokens is never written to memory. The result is the same.</source>
        <translation>어텐션을 작은 타일로 나누어 칩 안에서 계산하는 방법입니다. 모든 토큰 쌍의 점수 행렬을 메모리에 기록하지 않고도 같은 결과를 얻습니다.</translation>
    </message>
    <message>
        <source>FLOP</source>
        <translation>FLOP</translation>
    </message>
    <message>
        <source>One floating-point operation: an addition or a multiplication. A TFLOP is a trillion of them, and TFLOP/s is a speed.</source>
        <translation>부동소수점 연산 한 번, 즉 덧셈이나 곱셈 한 번입니다. TFLOP은 1조 번이고, TFLOP/s는 속도입니다.</translation>
    </message>
    <message>
        <source>Kernel fusion</source>
        <translation>커널 융합</translation>
    </message>
    <message>
        <source>GB and GiB</source>
        <translation>GB와 GiB</translation>
    </message>
    <message>
        <source>A GB is 1,000,000,000 bytes. A GiB is 1,073,741,824 bytes, about 7% more. Ridgepoint gives capacity in GiB, and traffic and bandwidth in GB.</source>
        <translation>1 GB는 1,000,000,000바이트입니다. 1 GiB는 1,073,741,824바이트로 약 7% 더 큽니다. Ridgepoint는 용량을 GiB로, 트래픽과 대역폭을 GB로 표시합니다.</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>그래디언트</translation>
    </message>
    <message>
        <source>One number for each trained weight, which says how to change it to lower the error. The backward pass computes them.</source>
        <translation>학습하는 가중치마다 하나씩 있는 값(기울기)으로, 오차를 줄이려면 그 가중치를 어떻게 바꿔야 하는지 알려 줍니다. 역전파에서 계산합니다.</translation>
    </message>
    <message>
        <source>HBM</source>
        <translation>HBM</translation>
    </message>
    <message>
        <source>High Bandwidth Memory: stacks of memory chips right beside the GPU, joined to it by thousands of wires. It is fast and costly.</source>
        <translation>고대역폭 메모리입니다. GPU 바로 옆에 메모리 칩을 쌓고 수천 개의 배선으로 연결합니다. 빠르지만 비쌉니다.</translation>
    </message>
    <message>
        <source>Arithmetic intensity</source>
        <translation>연산 강도</translation>
    </message>
    <message>
        <source>The FLOPs that some work does for each byte that it moves to or from memory. It is the horizontal axis of the roofline.</source>
        <translation>메모리와 주고받는 1바이트당 수행하는 FLOP 수(arithmetic intensity)입니다. 루프라인의 가로축입니다.</translation>
    </message>
    <message>
        <source>LoRA</source>
        <translation>LoRA</translation>
    </message>
    <message>
        <source>Low-rank adaptation: the model&apos;s weights are frozen, and small added matrices are trained in their place. QLoRA also quantizes the frozen weights.</source>
        <translation>저랭크 적응(low-rank adaptation)입니다. 모델의 가중치는 동결하고, 덧붙인 작은 행렬을 대신 학습합니다. QLoRA는 여기에 더해 동결 가중치를 양자화합니다.</translation>
    </message>
    <message>
        <source>LPDDR5X</source>
        <translation>LPDDR5X</translation>
    </message>
    <message>
        <source>Low-power memory, as in phones and laptops. It offers much capacity for its price, and far less bandwidth than HBM.</source>
        <translation>휴대전화와 노트북에 쓰는 저전력 메모리입니다. 가격에 비해 용량이 크지만 대역폭은 HBM보다 훨씬 낮습니다.</translation>
    </message>
    <message>
        <source>Matmul</source>
        <translation>행렬 곱</translation>
    </message>
    <message>
        <source>A matrix multiplication, where most of a network&apos;s arithmetic happens. Each weight that is fetched serves every token of the micro-batch.</source>
        <translation>신경망 연산의 대부분을 차지하는 행렬 곱셈입니다. 한 번 가져온 가중치는 마이크로 배치의 모든 토큰에 쓰입니다.</translation>
    </message>
    <message>
        <source>Memory-bound</source>
        <translation>메모리 바운드</translation>
    </message>
    <message>
        <source>Said of work that waits on memory bandwidth. It lies left of the ridge, where faster memory or fewer bytes help and a higher peak does not. It does not mean that memory is full.</source>
        <translation>메모리 대역폭이 병목인 상태(memory-bound)입니다. 이런 오퍼레이션은 릿지 왼쪽에 놓이며, 메모리가 빨라지거나 옮기는 바이트가 줄면 빨라지지만 최대 성능을 높여서는 빨라지지 않습니다. 메모리가 가득 찼다는 뜻이 아닙니다.</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>마이크로 배치</translation>
    </message>
    <message>
        <source>The samples that one device takes through the network at once.</source>
        <translation>장치 하나가 신경망에 한꺼번에 통과시키는 샘플 묶음입니다.</translation>
    </message>
    <message>
        <source>NVLink-C2C</source>
        <translation>NVLink-C2C</translation>
    </message>
    <message>
        <source>The link between the CPU and the GPU of a GH200. It is several times as fast as PCIe, which does that job in most computers.</source>
        <translation>GH200의 CPU와 GPU를 잇는 링크입니다. 대부분의 컴퓨터에서 같은 일을 하는 PCIe보다 몇 배 빠릅니다.</translation>
    </message>
    <message>
        <source>Offloading</source>
        <translation>오프로딩</translation>
    </message>
    <message>
        <source>Keeping data in the CPU&apos;s memory or on an SSD, and fetching it when it is needed. It frees the device&apos;s memory, at the price of traffic on a slower link.</source>
        <translation>데이터를 CPU 메모리나 SSD에 두었다가 필요할 때 가져오는 방법입니다. 장치 메모리에 여유가 생기는 대신 데이터가 더 느린 링크를 오가야 합니다.</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>옵티마이저</translation>
    </message>
    <message>
        <source>The rule that turns gradients into new weights. AdamW keeps two running averages for each weight, and reads and writes them in every step.</source>
        <translation>그래디언트로 가중치를 업데이트하는 규칙입니다. AdamW는 가중치마다 이동 평균 두 개를 보관하고 스텝마다 읽고 씁니다.</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>최대 성능</translation>
    </message>
    <message>
        <source>The most arithmetic that a chip can do in a second, in one number format. It sets the flat part of the roof.</source>
        <translation>칩이 한 가지 숫자 형식으로 1초에 할 수 있는 최대 연산량입니다. 지붕의 평평한 구간이 이 값으로 정해집니다.</translation>
    </message>
    <message>
        <source>Mixed precision</source>
        <translation>혼합 정밀도</translation>
    </message>
    <message>
        <source>Doing the matmuls in a narrow number format, such as BF16, FP8 or FP4, while delicate values stay in a wider one. The digits in a format&apos;s name count its bits.</source>
        <translation>행렬 곱은 BF16, FP8, FP4처럼 비트 수가 적은 형식으로 계산하고, 오차에 민감한 값은 정밀도가 더 높은 형식으로 유지하는 방법입니다. 형식 이름에 붙은 숫자가 비트 수입니다.</translation>
    </message>
    <message>
        <source>Pruning</source>
        <translation>가지치기</translation>
    </message>
    <message>
        <source>Removing weights: single ones anywhere (unstructured), two of every four (2:4), or whole rows and columns (structured). It can cost accuracy.</source>
        <translation>가중치를 제거하는 방법(프루닝)입니다. 위치와 상관없이 하나씩(비구조적), 네 개 중 두 개씩(2:4), 또는 행과 열을 통째로(구조적) 제거합니다. 모델 정확도가 떨어질 수 있습니다.</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>양자화</translation>
    </message>
    <message>
        <source>Storing numbers in fewer bits, with a shared scale for each small block. It saves memory, and can cost accuracy.</source>
        <translation>작은 블록마다 스케일을 공유하면서 숫자를 더 적은 비트로 저장하는 방법입니다. 메모리를 아끼지만 모델 정확도가 떨어질 수 있습니다.</translation>
    </message>
    <message>
        <source>Ridge point</source>
        <translation>릿지 포인트</translation>
    </message>
    <message>
        <source>The corner of the roof: the peak divided by the bandwidth. Work of lower intensity is memory-bound, and work of higher intensity is compute-bound.</source>
        <translation>지붕이 꺾이는 점으로, 최대 성능을 대역폭으로 나눈 값입니다. 연산 강도가 이보다 낮으면 메모리 바운드, 높으면 연산 바운드입니다.</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>루프라인</translation>
    </message>
    <message>
        <source>A chart of the highest speed that a chip allows at each arithmetic intensity. It rises with the bandwidth until it meets the peak. Both axes are logarithmic.</source>
        <translation>연산 강도별로 칩이 낼 수 있는 최고 속도를 그린 차트입니다. 대역폭을 따라 올라가다가 최대 성능에서 평평해집니다. 두 축 모두 로그 눈금입니다.</translation>
    </message>
    <message>
        <source>Sharding</source>
        <translation>샤딩</translation>
    </message>
    <message>
        <source>Dividing the optimizer&apos;s state, the gradients or the weights among several devices, so that each holds only a part. ZeRO and FSDP do this.</source>
        <translation>옵티마이저 상태, 그래디언트 또는 가중치를 여러 장치에 나누어 각 장치가 일부만 갖게 하는 방법입니다. ZeRO와 FSDP가 이렇게 합니다.</translation>
    </message>
    <message>
        <source>Sparse FLOPS</source>
        <translation>희소 FLOPS</translation>
    </message>
    <message>
        <source>A peak that also counts the multiplications by zero that 2:4 units skip. It is twice the dense peak, and does not apply to a model that is not pruned that way.</source>
        <translation>2:4 유닛이 건너뛰는 0과의 곱셈까지 포함해 계산한 최대 성능입니다. 밀집(dense) 최대 성능의 두 배이며, 2:4로 가지치기하지 않은 모델에는 적용되지 않습니다.</translation>
    </message>
    <message>
        <source>Training step</source>
        <translation>학습 스텝</translation>
    </message>
    <message>
        <source>One round of learning: a forward pass makes predictions, a backward pass finds the gradients, and the optimizer updates the weights.</source>
        <translation>학습의 한 주기입니다. 순전파로 예측하고, 역전파로 그래디언트를 구하고, 옵티마이저가 가중치를 업데이트합니다.</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>토큰</translation>
    </message>
    <message>
        <source>A piece of text as a model reads it: a short word, or part of a longer one.</source>
        <translation>모델이 텍스트를 읽는 단위입니다. 짧은 단어 하나이거나 긴 단어의 일부입니다.</translation>
    </message>
    <message>
        <source>Unified memory</source>
        <translation>통합 메모리</translation>
    </message>
    <message>
        <source>One pool of memory that the CPU and the GPU share, as in the DGX Spark.</source>
        <translation>DGX Spark처럼 CPU와 GPU가 함께 쓰는 하나의 메모리입니다.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>The numbers that a network learns, also called parameters. An 8B model has eight billion.</source>
        <translation>신경망이 학습하는 값으로, 파라미터라고도 합니다. 8B 모델에는 80억 개가 있습니다.</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>디코드</translation>
    </message>
    <message>
        <source>Generating one token at a time. Each token reads every weight that it uses and the whole cache, so at small batches the memory bandwidth sets the speed.</source>
        <translation>토큰을 하나씩 생성하는 단계입니다. 토큰마다 필요한 가중치와 캐시를 모두 읽으므로, 배치가 작으면 메모리 대역폭이 속도를 좌우합니다.</translation>
    </message>
    <message>
        <source>DPO</source>
        <translation>DPO</translation>
    </message>
    <message>
        <source>Direct preference optimization: training on pairs of a better and a worse answer. Both pass through the model that learns, the policy, and through an unchanged reference.</source>
        <translation>직접 선호 최적화입니다. 더 나은 응답과 그보다 못한 응답의 쌍으로 학습합니다. 두 응답 모두 학습 중인 모델(정책)과 고정된 참조 모델을 통과합니다.</translation>
    </message>
    <message>
        <source>GRPO</source>
        <translation>GRPO</translation>
    </message>
    <message>
        <source>Group relative policy optimization: the model generates a group of answers to each prompt, which is the rollout, and is trained toward the better ones.</source>
        <translation>그룹 상대 정책 최적화입니다. 모델이 프롬프트마다 여러 응답을 생성하고(롤아웃), 그중 더 나은 응답이 잘 나오도록 학습합니다.</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>KV 캐시</translation>
    </message>
    <message>
        <source>The keys and values of a sequence&apos;s earlier tokens, kept so that attention need not compute them again. It grows with the length and the batch.</source>
        <translation>어텐션이 다시 계산하지 않도록 보관하는 이전 토큰의 키와 값입니다. 길이와 배치에 따라 커집니다.</translation>
    </message>
    <message>
        <source>Prefill</source>
        <translation>프리필</translation>
    </message>
    <message>
        <source>Reading a prompt, all its tokens at once, to fill the cache. It sets the time to the first token, and is mostly compute-bound.</source>
        <translation>프롬프트의 모든 토큰을 한꺼번에 읽어 캐시를 채우는 단계입니다. 첫 토큰까지의 시간을 좌우하며, 대개 연산 바운드입니다.</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>어댑터</translation>
    </message>
    <message>
        <source>One of the small pairs of matrices that LoRA trains beside a frozen weight matrix. Its rank is their narrow side.</source>
        <translation>LoRA가 동결된 가중치 행렬 옆에 붙여 학습하는 작은 행렬 한 쌍입니다. 좁은 쪽 변의 길이가 랭크입니다.</translation>
    </message>
    <message>
        <source>All-reduce</source>
        <translation>올리듀스</translation>
    </message>
    <message>
        <source>An exchange after which every device has the sum of what all of them held. Each sends and receives up to twice its own part.</source>
        <translation>모든 장치의 값을 더해 그 합을 각 장치가 갖게 하는 통신입니다. 장치마다 자기 데이터의 최대 두 배를 주고받습니다.</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>기준</translation>
    </message>
    <message>
        <source>The scenario that the others are compared with. Ratios and the roofline&apos;s arrows start from it.</source>
        <translation>다른 시나리오와 비교할 때 기준이 되는 시나리오입니다. 비율과 루프라인의 화살표가 여기서 출발합니다.</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>손익분기점</translation>
    </message>
    <message>
        <source>The time after which buying a machine has cost no more than renting, for the same work.</source>
        <translation>같은 일을 할 때 장비 구매 비용이 임대 비용보다 적어지기 시작하는 시점입니다.</translation>
    </message>
    <message>
        <source>Pipeline bubble</source>
        <translation>파이프라인 버블</translation>
    </message>
    <message>
        <source>The time for which a stage of a pipeline stands idle, until its first micro-batch arrives and after its last has left. More micro-batches in a step shrink its share.</source>
        <translation>파이프라인 스테이지가 첫 마이크로 배치를 기다리거나 마지막 것을 보낸 뒤 노는 시간입니다. 한 스텝의 마이크로 배치가 많을수록 비중이 줄어듭니다.</translation>
    </message>
    <message>
        <source>Cache on the chip</source>
        <translation>온칩 캐시</translation>
    </message>
    <message>
        <source>A small, fast memory beside the cores, such as the L2. What is still there when it is needed again does not cross the memory bus. The cache of generation is another thing: see KV cache.</source>
        <translation>L2처럼 코어 바로 옆에 있는 작고 빠른 메모리입니다. 다시 필요한 값이 여기에 남아 있으면 메모리 버스를 거치지 않습니다. 생성에서 말하는 캐시는 다른 것이니 KV 캐시 항목을 보세요.</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>형 변환</translation>
    </message>
    <message>
        <source>Converting numbers from one format to another, as before an FP8 matmul or to unpack 4-bit weights. It moves bytes, and adds nothing to the result.</source>
        <translation>FP8 행렬 곱을 준비하거나 4비트 가중치를 풀 때처럼 숫자 형식을 바꾸는 일입니다. 바이트만 옮길 뿐 계산은 진척되지 않습니다.</translation>
    </message>
    <message>
        <source>Context parallelism</source>
        <translation>컨텍스트 병렬</translation>
    </message>
    <message>
        <source>Dividing each sequence among devices, which pass their keys and values around. It makes very long sequences fit.</source>
        <translation>시퀀스 하나를 여러 장치가 나눠 맡고 키와 값을 서로 돌려 보는 방식입니다. 아주 긴 시퀀스도 메모리에 들어가게 해 줍니다.</translation>
    </message>
    <message>
        <source>Data parallelism</source>
        <translation>데이터 병렬</translation>
    </message>
    <message>
        <source>Every device runs the same model on other samples, and all average their gradients before the optimizer&apos;s step.</source>
        <translation>장치마다 같은 모델을 서로 다른 샘플로 돌리고, 옵티마이저 스텝 전에 그래디언트의 평균을 내는 방식입니다.</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>임베딩</translation>
    </message>
    <message>
        <source>The table at the start of a model, with one vector for each token of its vocabulary. Looking one up takes no arithmetic.</source>
        <translation>어휘의 토큰마다 벡터 하나를 담아 둔, 모델 맨 앞의 표입니다. 찾아 읽기만 하므로 연산이 들지 않습니다.</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>엔진</translation>
    </message>
    <message>
        <source>The program that generates text with a model, such as vLLM or llama.cpp.</source>
        <translation>vLLM이나 llama.cpp처럼 모델로 텍스트를 생성하는 프로그램입니다.</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>에포크</translation>
    </message>
    <message>
        <source>One pass through all the training data.</source>
        <translation>학습 데이터 전체를 한 번 도는 것입니다.</translation>
    </message>
    <message>
        <source>Mixture of experts</source>
        <translation>전문가 혼합(MoE)</translation>
    </message>
    <message>
        <source>A model whose layers have many MLPs, the experts, of which each token uses a few. All weights need memory, but only the active ones cost arithmetic. Expert parallelism spreads the experts over devices.</source>
        <translation>층마다 전문가라고 부르는 MLP를 여럿 두고, 토큰마다 그중 몇 개만 쓰는 모델입니다. 메모리는 모든 가중치가 차지하지만 연산은 쓰인 것에만 듭니다. 전문가 병렬은 전문가를 여러 장치에 나눠 둡니다.</translation>
    </message>
    <message>
        <source>Joining several kernels into one. That keeps the values between them on the chip, which saves trips to memory.</source>
        <translation>여러 커널을 하나로 합치는 것입니다. 중간 값이 칩 안에 머물러 메모리를 덜 오갑니다.</translation>
    </message>
    <message>
        <source>Output head</source>
        <translation>출력 헤드</translation>
    </message>
    <message>
        <source>The last matmul of a language model, which gives every token of the vocabulary a score. These scores, the logits, can take much memory.</source>
        <translation>언어 모델의 마지막 행렬 곱으로, 어휘의 모든 토큰에 점수를 매깁니다. 로짓이라고 하는 이 점수는 메모리를 많이 차지할 수 있습니다.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>커널</translation>
    </message>
    <message>
        <source>One program that a GPU runs over its data, such as a matmul or an addition. A step starts hundreds or thousands of them.</source>
        <translation>행렬 곱이나 덧셈처럼 GPU가 데이터에 대해 실행하는 프로그램 하나입니다. 한 스텝에 수백에서 수천 개가 실행됩니다.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>링크</translation>
    </message>
    <message>
        <source>A connection from a device to its CPU, to an SSD or to other devices. It is nearly always far slower than the device&apos;s own memory.</source>
        <translation>장치를 CPU, SSD, 다른 장치와 잇는 통로입니다. 거의 언제나 장치 자체의 메모리보다 훨씬 느립니다.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>손실</translation>
    </message>
    <message>
        <source>The number that says how wrong a model&apos;s predictions are. Training changes the weights to lower it.</source>
        <translation>모델의 예측이 얼마나 틀렸는지 나타내는 수입니다. 학습은 이 값이 작아지도록 가중치를 바꿉니다.</translation>
    </message>
    <message>
        <source>Memory bus</source>
        <translation>메모리 버스</translation>
    </message>
    <message>
        <source>The way between a chip and its memory. The memory bandwidth is its speed.</source>
        <translation>칩과 메모리 사이의 통로입니다. 이 통로의 속도가 메모리 대역폭입니다.</translation>
    </message>
    <message>
        <source>MFU</source>
        <translation>MFU</translation>
    </message>
    <message>
        <source>Model FLOPs utilization: the FLOPs a second of the model&apos;s own passes, as a share of the peak. Recomputation, casts and the optimizer do not count.</source>
        <translation>모델 FLOP 활용률입니다. 모델의 순전파와 역전파가 1초에 하는 FLOP을 최대 성능으로 나눈 값이며, 재계산과 형 변환, 옵티마이저는 세지 않습니다.</translation>
    </message>
    <message>
        <source>Norms and activations</source>
        <translation>정규화와 활성화 함수</translation>
    </message>
    <message>
        <source>The small operations between the matmuls, which rescale values or pass each through a simple function. They do a few FLOPs for each value, so they are memory-bound.</source>
        <translation>행렬 곱 사이에서 값의 크기를 맞추거나 간단한 함수를 적용하는 작은 오퍼레이션입니다. 값 하나에 FLOP이 몇 번뿐이어서 메모리 바운드입니다.</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>오버헤드</translation>
    </message>
    <message>
        <source>Time in which the GPU waits for the CPU to start its next kernel. It does not depend on the size of the work, and it is the third limit, beside bandwidth and compute.</source>
        <translation>CPU가 다음 커널을 띄울 때까지 GPU가 기다리는 시간입니다. 일의 크기와 무관하며, 대역폭과 연산에 이은 세 번째 병목입니다.</translation>
    </message>
    <message>
        <source>Padding and packing</source>
        <translation>패딩과 패킹</translation>
    </message>
    <message>
        <source>Padding fills short samples up to one length with tokens that cost time and teach nothing. Packing joins samples end to end instead.</source>
        <translation>패딩은 짧은 샘플을 빈 토큰으로 채워 길이를 맞춥니다. 이 토큰은 시간만 들고 학습에는 쓸모가 없습니다. 패킹은 그 대신 샘플을 이어 붙입니다.</translation>
    </message>
    <message>
        <source>Pipeline parallelism</source>
        <translation>파이프라인 병렬</translation>
    </message>
    <message>
        <source>Giving each device a run of the model&apos;s layers, its stage. Only activations and their gradients pass between the stages.</source>
        <translation>모델의 층을 연속된 구간(스테이지)으로 나눠 장치마다 맡기는 방식입니다. 스테이지 사이에는 활성값과 그 그래디언트만 오갑니다.</translation>
    </message>
    <message>
        <source>Recomputation</source>
        <translation>재계산</translation>
    </message>
    <message>
        <source>The second forward pass that checkpointing costs.</source>
        <translation>체크포인팅 때문에 한 번 더 하는 순전파입니다.</translation>
    </message>
    <message>
        <source>Rollout</source>
        <translation>롤아웃</translation>
    </message>
    <message>
        <source>The stage of a GRPO step in which the model generates its answers. It lasts until the longest has ended.</source>
        <translation>GRPO 스텝에서 모델이 응답을 생성하는 구간입니다. 가장 긴 응답이 끝나야 끝납니다.</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>스캔</translation>
    </message>
    <message>
        <source>A layer such as Mamba or a delta net, which carries a state of fixed size along the sequence in place of attention&apos;s growing cache.</source>
        <translation>Mamba나 델타넷처럼, 점점 커지는 어텐션의 캐시 대신 크기가 고정된 상태를 시퀀스를 따라 넘기는 층입니다.</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>시나리오</translation>
    </message>
    <message>
        <source>One question to Ridgepoint: a machine, a model, and the settings of a job.</source>
        <translation>Ridgepoint에 묻는 질문 하나로, 장비와 모델, 작업 설정으로 이루어집니다.</translation>
    </message>
    <message>
        <source>Allocator slack</source>
        <translation>할당자 여유분</translation>
    </message>
    <message>
        <source>Memory that PyTorch has reserved and that holds no tensor, because freed blocks do not fit the next request.</source>
        <translation>PyTorch가 확보해 두었지만 텐서가 들어 있지 않은 메모리입니다. 해제된 블록의 크기가 다음 요청과 맞지 않아 생깁니다.</translation>
    </message>
    <message>
        <source>Tensor core</source>
        <translation>텐서 코어</translation>
    </message>
    <message>
        <source>A unit of a GPU that multiplies small matrices in one go, in narrow number formats. The peak is theirs, and only matmuls can reach it.</source>
        <translation>비트 수가 적은 형식의 작은 행렬을 한 번에 곱하는 GPU의 연산 장치입니다. 최대 성능은 텐서 코어의 수치이므로 행렬 곱만 이에 도달할 수 있습니다.</translation>
    </message>
    <message>
        <source>Tensor parallelism</source>
        <translation>텐서 병렬</translation>
    </message>
    <message>
        <source>Dividing every weight matrix among devices. They exchange activations in each layer, so they need a fast link.</source>
        <translation>가중치 행렬을 하나하나 쪼개 여러 장치에 나누는 방식입니다. 층마다 활성값을 주고받으므로 빠른 링크가 필요합니다.</translation>
    </message>
    <message>
        <source>Trainer</source>
        <translation>트레이너</translation>
    </message>
    <message>
        <source>The program that runs a training job, such as Unsloth, TRL or Axolotl. Its defaults and kernels change both time and memory.</source>
        <translation>Unsloth, TRL, Axolotl처럼 학습 작업을 실행하는 프로그램입니다. 기본값과 커널에 따라 시간도 메모리도 달라집니다.</translation>
    </message>
</context>
<context>
    <name>Goal</name>
    <message>
        <source>A model of {0} parameters</source>
        <translation>파라미터 {0}개 모델</translation>
    </message>
    <message>
        <source>No larger size is modelled.</source>
        <translation>이보다 큰 모델은 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>A larger one misses the deadline.</source>
        <translation>모델이 더 크면 기한을 넘깁니다.</translation>
    </message>
    <message>
        <source>A run of {0} tokens</source>
        <translation>{0} 토큰 학습</translation>
    </message>
    <message>
        <source>A run of {0} samples</source>
        <translation>{0} 샘플 학습</translation>
    </message>
    <message>
        <source>That is {0} of the planned run.</source>
        <translation>계획한 학습량의 {0}입니다.</translation>
    </message>
    <message>
        <source>It finishes in {0}, within {1}.</source>
        <translation>{0} 만에 끝나므로 기한({1})을 지킬 수 있습니다.</translation>
    </message>
    <message>
        <source>It should finish in {0}, within {1}, but may take up to {2}.</source>
        <translation>{0} 만에 끝나 기한({1})을 지킬 것으로 보이지만, 길면 {2}까지 걸릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Nothing like this job finishes within {0}.</source>
        <translation>이런 작업은 어떻게 해도 {0} 안에 끝나지 않습니다.</translation>
    </message>
    <message>
        <source>It takes {0}, so it misses {1}. Each of these finishes in time.</source>
        <translation>{0} 걸려 기한({1})을 넘깁니다. 아래 방법 중 하나를 쓰면 기한 안에 끝납니다.</translation>
    </message>
    <message>
        <source>Not even a model of {0} fits and finishes within {1}.</source>
        <translation>{0} 모델조차 메모리가 부족하거나 {1} 안에 끝나지 않습니다.</translation>
    </message>
    <message>
        <source>Not even a model of {0} fits.</source>
        <translation>{0} 모델조차 메모리에 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>Llama-like models of up to {0} fit without offloading and finish within {1}.</source>
        <translation>Llama형 모델은 {0}까지 오프로딩 없이 메모리에 들어가고 {1} 안에 끝납니다.</translation>
    </message>
    <message>
        <source>Llama-like models of up to {0} fit without offloading.</source>
        <translation>Llama형 모델은 {0}까지 오프로딩 없이 메모리에 들어갑니다.</translation>
    </message>
    <message>
        <source>With the settings as they are.</source>
        <translation>현재 설정 그대로입니다.</translation>
    </message>
    <message>
        <source>It does not fit as set. Each of these does, and finishes within {1}.</source>
        <translation>현재 설정으로는 메모리가 부족합니다. 아래 방법 중 하나를 쓰면 실행할 수 있고 {1} 안에 끝납니다.</translation>
    </message>
    <message>
        <source>Without a trade in quality</source>
        <translation>품질 저하 없음</translation>
    </message>
    <message>
        <source>With a trade in quality</source>
        <translation>품질 저하 감수</translation>
    </message>
    <message>
        <source>That size takes these changes: {0}.</source>
        <translation>이 크기를 쓰려면 다음을 바꿔야 합니다: {0}.</translation>
    </message>
    <message>
        <source>A larger one leaves no room for error.</source>
        <translation>모델이 더 크면 오차를 감당할 여유가 없습니다.</translation>
    </message>
    <message>
        <source>A run of {0} requests</source>
        <translation>요청 {0}건 실행</translation>
    </message>
</context>
<context>
    <name>HomeworkDialog</name>
    <message>
        <source>With the &amp;key: answers, solved charts and explanations</source>
        <translation>정답, 풀이 차트, 해설 포함(&amp;K)</translation>
    </message>
    <message>
        <source>Export My Answers</source>
        <translation>내 답안 내보내기</translation>
    </message>
    <message>
        <source>Export a Handout</source>
        <translation>학습지 내보내기</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>저장(&amp;S)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>레슨(&amp;L)</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>이름(&amp;N)</translation>
    </message>
</context>
<context>
    <name>JobProgressBar</name>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Reading a roofline</source>
        <translation>루프라인 읽기</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>메모리</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>연산</translation>
    </message>
    <message>
        <source>Suppose you could buy a chip with twice the arithmetic and the same memory.</source>
        <translation>메모리는 그대로이고 연산 성능만 두 배인 칩을 살 수 있다고 해 봅시다.</translation>
    </message>
    <message>
        <source>How much faster will training be?</source>
        <translation>학습이 얼마나 빨라질까요?</translation>
    </message>
    <message>
        <source>About twice as fast</source>
        <translation>약 두 배 빨라진다</translation>
    </message>
    <message>
        <source>About 50% faster</source>
        <translation>약 50% 빨라진다</translation>
    </message>
    <message>
        <source>Hardly faster</source>
        <translation>거의 그대로다</translation>
    </message>
    <message>
        <source>The peak is back at {peak}. This time, double the bandwidth.</source>
        <translation>최대 성능을 {peak}로 되돌렸습니다. 이번에는 대역폭을 두 배로 늘려 봅시다.</translation>
    </message>
    <message>
        <source>At {bandwidth}, the speed is {speedup} what it was. The slope rose, and the dots rose with it. For this job, {bandwidth@start} really is what holds training back.</source>
        <translation>{bandwidth}에서는 속도가 기존의 {speedup}입니다. 경사 구간이 올라가자 점들도 함께 올라갔습니다. 이 작업에서는 실제로 {bandwidth@start}의 대역폭이 학습의 발목을 잡습니다.</translation>
    </message>
    <message>
        <source>Raise **Sequence length** until the matmuls reach twice the intensity of the ridge.</source>
        <translation>행렬 곱의 연산 강도가 릿지의 두 배가 될 때까지 **시퀀스 길이**를 늘리세요.</translation>
    </message>
    <message>
        <source>Matmuls: {matmuls.intensity}. Ridge: {ridge}.</source>
        <translation>행렬 곱: {matmuls.intensity}, 릿지: {ridge}</translation>
    </message>
    <message>
        <source>The matmuls crossed the ridge, and rose from {matmuls.rate@start} to {matmuls.rate} on the same chip.

The norms and activations stayed far left, at {elementwise.intensity}. So one step holds both kinds of work, and the question is how much of its time each takes. Here {time_share.bandwidth} still waits on memory, down from {time_share.bandwidth@start}.</source>
        <translation>행렬 곱이 릿지를 넘어서면서, 칩은 그대로인데도 속도가 {matmuls.rate@start}에서 {matmuls.rate}로 올랐습니다.

정규화와 활성화 함수는 여전히 한참 왼쪽인 {elementwise.intensity}에 있습니다. 이처럼 한 스텝에는 두 부류의 오퍼레이션이 섞여 있으므로, 각각 시간을 얼마나 차지하는지가 중요합니다. 여기서는 메모리 대기 비중이 {time_share.bandwidth@start}에서 {time_share.bandwidth}로 줄었습니다.</translation>
    </message>
    <message>
        <source>Where the bytes go</source>
        <translation>메모리 사용량과 트래픽</translation>
    </message>
    <message>
        <source>Training keeps four things in memory: the [weights](weights); the [activations](activations), which each layer computed on the way forward; a [gradient](gradients) for each weight; and the notes that the [optimizer](optimizer) keeps on each weight.</source>
        <translation>학습 중 메모리에는 네 가지가 올라갑니다. [가중치](weights), 순전파에서 각 층이 계산한 [활성값](activations), 가중치마다 하나씩인 [그래디언트](gradients), 그리고 [옵티마이저](optimizer)가 가중치마다 유지하는 상태입니다.</translation>
    </message>
    <message>
        <source>The weights</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>The activations</source>
        <translation>활성값</translation>
    </message>
    <message>
        <source>The optimizer&apos;s state</source>
        <translation>옵티마이저 상태</translation>
    </message>
    <message>
        <source>The optimizer holds {memory_bytes.optimizer}: a precise copy of each weight and two running averages. In all, training needs {reserved_bytes / memory_bytes.weights} the memory of the weights alone.</source>
        <translation>옵티마이저가 {memory_bytes.optimizer}를 차지합니다. 가중치마다 고정밀도 사본 하나와 이동 평균 두 개를 두기 때문입니다. 모두 합치면 학습에는 가중치 크기의 {reserved_bytes / memory_bytes.weights}에 이르는 메모리가 필요합니다.</translation>
    </message>
    <message>
        <source>The [micro-batch](micro-batch) is the number of samples that go through the network together.</source>
        <translation>[마이크로 배치](micro-batch)는 신경망을 한꺼번에 통과하는 샘플의 수입니다.</translation>
    </message>
    <message>
        <source>Double it. Which part grows?</source>
        <translation>두 배로 늘리면 어느 부분이 커질까요?</translation>
    </message>
    <message>
        <source>Every part</source>
        <translation>모든 부분</translation>
    </message>
    <message>
        <source>Set **Micro-batch** to {training.micro_batch@solved}.</source>
        <translation>**마이크로 배치**를 {training.micro_batch@solved}개로 바꾸세요.</translation>
    </message>
    <message>
        <source>The activations went from {memory_bytes.activations@start} to {memory_bytes.activations}, since every sample has its own. The weights and the optimizer&apos;s state belong to the model, and did not change.</source>
        <translation>활성값은 샘플마다 따로 있으므로 {memory_bytes.activations@start}에서 {memory_bytes.activations}로 늘었습니다. 가중치와 옵티마이저 상태는 샘플 수와 관계없으므로 그대로입니다.</translation>
    </message>
    <message>
        <source>Holding bytes takes room. **Moving** them takes time. With one sample, each step moves {step.bytes} between the memory and the chip.</source>
        <translation>데이터를 담아 두는 데는 공간이 필요하고, **옮기는** 데는 시간이 걸립니다. 샘플이 하나여도 스텝마다 {step.bytes}가 메모리와 칩 사이를 오갑니다.</translation>
    </message>
    <message>
        <source>How much of that is the training data itself?</source>
        <translation>그중 학습 데이터 자체는 얼마나 될까요?</translation>
    </message>
    <message>
        <source>Most of it</source>
        <translation>대부분</translation>
    </message>
    <message>
        <source>About a tenth</source>
        <translation>약 10분의 1</translation>
    </message>
    <message>
        <source>Almost none</source>
        <translation>거의 없다</translation>
    </message>
    <message>
        <source>The optimizer does almost no arithmetic, yet it takes {optimizer.share} of this step. Only its bytes can explain that.</source>
        <translation>옵티마이저는 연산을 거의 하지 않는데도 스텝 시간의 {optimizer.share}를 차지합니다. 옮기는 바이트가 그만큼 많기 때문입니다.</translation>
    </message>
    <message>
        <source>Choose an **Optimizer** that moves at least a quarter fewer bytes, and makes the step faster.</source>
        <translation>옮기는 바이트를 4분의 1 이상 줄이면서 스텝도 더 빠르게 하는 **옵티마이저**를 고르세요.</translation>
    </message>
    <message>
        <source>The optimizer moves {optimizer.bytes}.</source>
        <translation>옵티마이저가 옮기는 양: {optimizer.bytes}</translation>
    </message>
    <message>
        <source>It now moves {optimizer.bytes} in place of {optimizer.bytes@start}, and training runs at {speedup} the speed. For memory-bound work, fewer bytes mean less time. Another optimizer may learn differently, which this estimate does not show.</source>
        <translation>옮기는 양이 {optimizer.bytes@start}에서 {optimizer.bytes}로 줄어 학습 속도가 기존의 {speedup}가 되었습니다. 메모리 바운드인 오퍼레이션은 바이트가 줄면 시간도 줄어듭니다. 다만 옵티마이저를 바꾸면 학습 결과가 달라질 수 있는데, 이 추정에는 반영되지 않습니다.</translation>
    </message>
    <message>
        <source>[LoRA](lora) freezes the weights, and trains small add-on matrices in their place.</source>
        <translation>[LoRA](lora)는 가중치를 동결하고, 덧붙인 작은 행렬을 대신 학습합니다.</translation>
    </message>
    <message>
        <source>What will shrink?</source>
        <translation>무엇이 줄어들까요?</translation>
    </message>
    <message>
        <source>The gradients and the optimizer&apos;s state</source>
        <translation>그래디언트와 옵티마이저 상태</translation>
    </message>
    <message>
        <source>Set **Method** to LoRA.</source>
        <translation>**학습 방식**을 LoRA로 바꾸세요.</translation>
    </message>
    <message>
        <source>The optimizer&apos;s state fell from {memory_bytes.optimizer@start} to {memory_bytes.optimizer}, since frozen weights need no gradients and no notes. The activations are still {memory_bytes.activations}: the backward pass must go through every layer all the same.</source>
        <translation>동결한 가중치에는 그래디언트도 상태도 필요 없으므로 옵티마이저 상태가 {memory_bytes.optimizer@start}에서 {memory_bytes.optimizer}로 줄었습니다. 활성값은 여전히 {memory_bytes.activations}입니다. LoRA에서도 역전파는 모든 층을 거쳐야 하기 때문입니다.</translation>
    </message>
    <message>
        <source>Fitting and being fast</source>
        <translation>메모리 용량과 속도는 별개</translation>
    </message>
    <message>
        <source>Memory has two numbers that are easy to confuse. [Capacity](capacity) is how much it holds, and [bandwidth](bandwidth) is how fast it is read.

The Spark gives a job {capacity_bytes} at {bandwidth}. The GH200 gives it only {capacity_bytes@2}, but at {bandwidth@2}.</source>
        <translation>메모리 사양에는 헷갈리기 쉬운 수치가 둘 있습니다. [용량](capacity)은 담을 수 있는 양이고, [대역폭](bandwidth)은 읽는 속도입니다.

Spark에서 작업이 쓸 수 있는 용량은 {capacity_bytes}, 대역폭은 {bandwidth}입니다. GH200은 용량이 {capacity_bytes@2}뿐이지만 대역폭은 {bandwidth@2}입니다.</translation>
    </message>
    <message>
        <source>This job needs {reserved_bytes}. What if the Spark had twice the capacity?</source>
        <translation>이 작업에는 {reserved_bytes}가 필요합니다. Spark의 용량이 두 배라면 어떻게 될까요?</translation>
    </message>
    <message>
        <source>It would train twice as fast</source>
        <translation>두 배 빨라진다</translation>
    </message>
    <message>
        <source>It would train a little faster</source>
        <translation>조금 빨라진다</translation>
    </message>
    <message>
        <source>Its speed would not change</source>
        <translation>속도는 그대로다</translation>
    </message>
    <message>
        <source>The run still takes {training_seconds}. Once a job fits, empty memory does nothing for it.</source>
        <translation>학습 시간은 여전히 {training_seconds}입니다. 작업이 메모리에 들어가고 나면, 남는 메모리는 속도에 아무 도움이 되지 않습니다.</translation>
    </message>
    <message>
        <source>The model has {parameters} [weights](weights), and every token passes through them all.</source>
        <translation>이 모델에는 [가중치](weights)가 {parameters}개 있고, 토큰마다 이 가중치를 모두 거칩니다.</translation>
    </message>
    <message>
        <source>Double the model. How long will the run take?</source>
        <translation>모델을 두 배로 키우면 학습 시간은 어떻게 될까요?</translation>
    </message>
    <message>
        <source>As long as now, if it fits</source>
        <translation>메모리에 들어가기만 하면 지금과 같다</translation>
    </message>
    <message>
        <source>About twice as long</source>
        <translation>약 두 배 걸린다</translation>
    </message>
    <message>
        <source>About four times as long</source>
        <translation>약 네 배 걸린다</translation>
    </message>
    <message>
        <source>The Spark went from {training_seconds@start} to {training_seconds}, and the GH200 from {training_seconds@2@start} to {training_seconds@2}. Time grows steadily with size. Capacity is different: it costs nothing until the job hits the wall.</source>
        <translation>학습 시간은 Spark에서 {training_seconds@start} → {training_seconds}, GH200에서 {training_seconds@2@start} → {training_seconds@2}입니다. 시간은 모델 크기를 따라 꾸준히 늘어납니다. 반면 용량은 한계에 부딪히기 전까지는 아무 영향이 없습니다.</translation>
    </message>
    <message>
        <source>The two machines have their walls in different places.</source>
        <translation>두 장비는 용량의 한계가 서로 다릅니다.</translation>
    </message>
    <message>
        <source>Find a size that fits on the Spark but not on the GH200.</source>
        <translation>Spark의 메모리에는 들어가지만 GH200에는 들어가지 않는 모델 크기를 찾으세요.</translation>
    </message>
    <message>
        <source>Needs {reserved_bytes}. Spark: {fits}. GH200: {fits@2}.</source>
        <translation>{reserved_bytes} 필요. Spark: {fits}, GH200: {fits@2}</translation>
    </message>
    <message>
        <source>At {parameters}, only the small machine can run the job. But look at the time: {training_seconds}. If it fitted, the GH200 would be {tokens_per_s@2 / tokens_per_s} as fast. “It fits” does not mean “it is fast”.</source>
        <translation>모델 크기가 {parameters}이면 작은 장비인 Spark에서만 실행할 수 있습니다. 하지만 학습 시간이 무려 {training_seconds}입니다. 메모리만 충분했다면 GH200이 {tokens_per_s@2 / tokens_per_s} 빨랐을 것입니다. 메모리에 들어간다고 해서 빠른 것은 아닙니다.</translation>
    </message>
    <message>
        <source>Now the model has {parameters} weights, and fits on neither. [Quantization](quantization) shrinks its frozen weights, and [checkpointing](checkpointing) its activations.</source>
        <translation>이제 가중치가 {parameters}개여서 어느 장비의 메모리에도 들어가지 않습니다. [양자화](quantization)는 동결 가중치를, [체크포인팅](checkpointing)은 활성값을 줄입니다.</translation>
    </message>
    <message>
        <source>Use **Frozen weights** and **Checkpointing** to make it fit on both.</source>
        <translation>**동결 가중치**와 **체크포인팅** 설정을 바꿔 두 장비 모두에서 실행할 수 있게 하세요.</translation>
    </message>
    <message>
        <source>It fits in {reserved_bytes}, and the run takes {training_seconds} on the Spark and {training_seconds@2} on the GH200. Making room did not make it faster: the Spark runs at {speedup} the speed it would have had. Always ask both questions: does it fit, and how long does it take?</source>
        <translation>이제 {reserved_bytes}면 충분하고, 학습 시간은 Spark에서 {training_seconds}, GH200에서 {training_seconds@2}입니다. 메모리를 아꼈다고 빨라지지는 않습니다. Spark의 속도는 메모리가 충분했을 경우의 {speedup}입니다. 메모리에 들어가는지와 얼마나 걸리는지를 늘 함께 따져 보세요.</translation>
    </message>
    <message>
        <source>LPDDR5X against HBM</source>
        <translation>LPDDR5X와 HBM</translation>
    </message>
    <message>
        <source>The Spark&apos;s [LPDDR5X](lpddr) delivers {bandwidth}. The GH200&apos;s [HBM](hbm) delivers {bandwidth@2}, which is {bandwidth@2 / bandwidth} as much. Is that why it trains faster? Change the memory alone, and see.</source>
        <translation>Spark에 쓰인 [LPDDR5X](lpddr)의 대역폭은 {bandwidth}입니다. GH200의 [HBM](hbm)은 그 {bandwidth@2 / bandwidth}인 {bandwidth@2}입니다. GH200의 학습이 빠른 것은 이 때문일까요? 메모리만 바꿔서 확인해 봅시다.</translation>
    </message>
    <message>
        <source>With HBM, how much faster will the Spark fine-tune this large model?</source>
        <translation>Spark에 HBM을 달면 이 큰 모델의 파인튜닝이 얼마나 빨라질까요?</translation>
    </message>
    <message>
        <source>About {bandwidth@2 / bandwidth}</source>
        <translation>약 {bandwidth@2 / bandwidth}</translation>
    </message>
    <message>
        <source>About half of that</source>
        <translation>그 절반쯤</translation>
    </message>
    <message>
        <source>About twice as fast, at most</source>
        <translation>기껏해야 두 배쯤</translation>
    </message>
    <message>
        <source>Only {speedup}. At the start, {time_share.bandwidth@start} of the step waited on memory, and faster memory can remove no more than that. The rest is arithmetic, in large matmuls right of the ridge.

The GH200 is still {tokens_per_s@2 / tokens_per_s} as fast, because its peak is also {peak@2 / peak} as high.</source>
        <translation>속도는 기존의 {speedup}에 그칩니다. 원래 메모리 대기는 스텝의 {time_share.bandwidth@start}였고, 메모리가 아무리 빨라도 그 이상은 줄일 수 없습니다. 나머지는 릿지 오른쪽에 있는 큰 행렬 곱의 연산입니다.

GH200은 최대 성능도 Spark의 {peak@2 / peak}이므로 여전히 {tokens_per_s@2 / tokens_per_s} 빠릅니다.</translation>
    </message>
    <message>
        <source>The same Spark has another job: little GPT-2 in plain PyTorch. Its whole step lies at {step.intensity}, and the ridge is at {ridge}.</source>
        <translation>같은 Spark에 다른 작업을 맡겼습니다. 기본 PyTorch로 학습하는 작은 GPT-2입니다. 스텝 전체의 연산 강도는 {step.intensity}, 릿지는 {ridge}입니다.</translation>
    </message>
    <message>
        <source>What will HBM gain this time?</source>
        <translation>이번에는 HBM의 효과가 얼마나 될까요?</translation>
    </message>
    <message>
        <source>Less than before</source>
        <translation>아까보다 작다</translation>
    </message>
    <message>
        <source>About the same</source>
        <translation>비슷하다</translation>
    </message>
    <message>
        <source>Much more than before</source>
        <translation>아까보다 훨씬 크다</translation>
    </message>
    <message>
        <source>{speedup}, because {time_share.bandwidth@start} of this step waited on memory. Even so it is far from {bandwidth / bandwidth@start}: the ridge slid left to {ridge}, and now arithmetic is the limit. Remove one bottleneck, and you meet the next.</source>
        <translation>속도가 기존의 {speedup}가 됩니다. 스텝의 {time_share.bandwidth@start}가 메모리 대기였기 때문입니다. 그래도 대역폭 증가 폭인 {bandwidth / bandwidth@start}에는 한참 못 미칩니다. 릿지가 왼쪽으로 이동해 {ridge}가 되면서 이제는 연산이 병목이기 때문입니다. 병목 하나를 없애면 다음 병목이 드러납니다.</translation>
    </message>
    <message>
        <source>Back to the large model. You are designing the next Spark, and bandwidth is expensive.</source>
        <translation>큰 모델로 돌아왔습니다. 여러분이 차세대 Spark를 설계한다고 해 봅시다. 대역폭을 늘리려면 비용이 많이 듭니다.</translation>
    </message>
    <message>
        <source>Bring the wait on memory under 20% of the step, with no more than 1,500 GB/s.</source>
        <translation>대역폭은 1,500 GB/s를 넘기지 않으면서 메모리 대기를 스텝의 20% 미만으로 낮추세요.</translation>
    </message>
    <message>
        <source>Waiting on memory: {time_share.bandwidth}</source>
        <translation>메모리 대기: {time_share.bandwidth}</translation>
    </message>
    <message>
        <source>With {bandwidth} the job runs at {speedup} the speed: most of what HBM gave, for {bandwidth / bandwidth@2 in %} of its bandwidth. A good design balances its memory against its arithmetic.</source>
        <translation>대역폭이 {bandwidth}일 때 속도는 기존의 {speedup}입니다. HBM 대역폭의 {bandwidth / bandwidth@2 in %}만으로 그 효과의 대부분을 얻었습니다. 대역폭과 연산 성능이 균형을 이루어야 좋은 설계입니다.</translation>
    </message>
    <message>
        <source>A friend says: “The Spark has only {bandwidth}, so bandwidth is what makes it slow.”</source>
        <translation>친구가 이렇게 말합니다. “Spark는 {bandwidth}밖에 안 되니까 대역폭 때문에 느린 거야.”</translation>
    </message>
    <message>
        <source>What is the best reply?</source>
        <translation>어떻게 답하는 것이 가장 정확할까요?</translation>
    </message>
    <message>
        <source>True: it is memory-bound in every job</source>
        <translation>맞다. 어떤 작업이든 메모리 바운드다</translation>
    </message>
    <message>
        <source>It depends on the FLOPs that the job does per byte</source>
        <translation>작업의 바이트당 FLOP 수에 따라 다르다</translation>
    </message>
    <message>
        <source>False: only the peak matters in training</source>
        <translation>틀렸다. 학습에서는 최대 성능만 중요하다</translation>
    </message>
    <message>
        <source>**{bandwidth} holds back work below {ridge}:** small batches, small models, unfused kernels and optimizer steps.

**It matters much less above that:** in large matmuls over thousands of tokens.

A real step mixes both. The share of its time that waits on memory, here {time_share.bandwidth}, is the most that faster memory could save.</source>
        <translation>**연산 강도가 {ridge} 미만이면 {bandwidth}의 대역폭이 발목을 잡습니다.** 작은 배치, 작은 모델, 융합하지 않은 커널, 옵티마이저 스텝이 그렇습니다.

**그보다 높으면 영향이 훨씬 작습니다.** 수천 토큰을 처리하는 큰 행렬 곱이 그렇습니다.

실제 스텝에는 둘이 섞여 있습니다. 메모리가 아무리 빨라져도 줄일 수 있는 시간은 메모리 대기 비중(여기서는 {time_share.bandwidth})까지입니다.</translation>
    </message>
    <message>
        <source>Batch size and accumulation</source>
        <translation>배치 크기와 그래디언트 누적</translation>
    </message>
    <message>
        <source>Each step reads every weight and runs the optimizer, however few samples it learns from. This one takes {step_seconds} for a single short sample.</source>
        <translation>샘플이 아무리 적어도 스텝마다 모든 가중치를 읽고 옵티마이저를 실행합니다. 지금은 짧은 샘플 하나뿐인데도 한 스텝에 {step_seconds} 걸립니다.</translation>
    </message>
    <message>
        <source>How long will a step with {training.micro_batch@solved} samples take?</source>
        <translation>샘플이 {training.micro_batch@solved}개인 스텝은 얼마나 걸릴까요?</translation>
    </message>
    <message>
        <source>About {training.micro_batch@solved} times as long</source>
        <translation>약 {training.micro_batch@solved}배 걸린다</translation>
    </message>
    <message>
        <source>It takes {step_seconds / step_seconds@start} as long, so training runs at {speedup} the speed. The samples share each fetch of the weights: the matmuls moved from {matmuls.intensity@start} to {matmuls.intensity}, across the ridge.</source>
        <translation>스텝 시간이 {step_seconds / step_seconds@start}로 늘어나는 데 그쳐 학습 속도는 기존의 {speedup}가 됩니다. 한 번 가져온 가중치를 샘플들이 함께 쓰기 때문입니다. 행렬 곱의 연산 강도는 {matmuls.intensity@start}에서 릿지를 넘어 {matmuls.intensity}로 높아졌습니다.</translation>
    </message>
    <message>
        <source>That was nearly free. Try it again.</source>
        <translation>거의 공짜로 속도를 얻었습니다. 한 번 더 해 봅시다.</translation>
    </message>
    <message>
        <source>What will twice the batch gain now?</source>
        <translation>이제 배치를 두 배로 늘리면 얼마나 빨라질까요?</translation>
    </message>
    <message>
        <source>Nearly twice the speed</source>
        <translation>거의 두 배</translation>
    </message>
    <message>
        <source>Much less than that</source>
        <translation>두 배에 한참 못 미친다</translation>
    </message>
    <message>
        <source>Only {speedup}, while the activations grew to {memory_bytes.activations}. Right of the ridge the roof is flat, so the matmuls have little left to gain. What remains is the optimizer&apos;s time, spread over more samples.</source>
        <translation>속도는 기존의 {speedup}에 그치고, 활성값은 {memory_bytes.activations}로 늘었습니다. 릿지 오른쪽에서는 지붕이 평평해서 행렬 곱이 더 빨라질 여지가 거의 없습니다. 옵티마이저 시간이 더 많은 샘플에 분산되는 효과만 남습니다.</translation>
    </message>
    <message>
        <source>Back to one sample. [Gradient accumulation](accumulation) makes a large batch another way: it runs several passes, one after the other, and then one optimizer step.</source>
        <translation>샘플을 다시 하나로 줄였습니다. [그래디언트 누적](accumulation)은 다른 방법으로 큰 배치를 만듭니다. 여러 패스를 차례로 실행한 뒤 옵티마이저 스텝을 한 번 실행합니다.</translation>
    </message>
    <message>
        <source>Will {training.accumulation@solved} passes of one sample be as fast as one pass of {training.accumulation@solved}?</source>
        <translation>샘플을 하나씩 {training.accumulation@solved}번 처리하면 {training.accumulation@solved}개를 한 번에 처리할 때만큼 빠를까요?</translation>
    </message>
    <message>
        <source>Yes, just as fast</source>
        <translation>그렇다. 똑같이 빠르다</translation>
    </message>
    <message>
        <source>No, but faster than now</source>
        <translation>아니다. 하지만 지금보다는 빠르다</translation>
    </message>
    <message>
        <source>No faster than now</source>
        <translation>지금보다 빨라지지 않는다</translation>
    </message>
    <message>
        <source>Set **Gradient accumulation** to {training.accumulation@solved}.</source>
        <translation>**그래디언트 누적**을 {training.accumulation@solved}회로 바꾸세요.</translation>
    </message>
    <message>
        <source>The speed is {speedup} what it was, because the optimizer&apos;s share fell from {optimizer.share@start} to {optimizer.share}. But the matmuls are still at {matmuls.intensity}, left of the ridge: every pass fetches all the weights again.</source>
        <translation>옵티마이저의 비중이 {optimizer.share@start}에서 {optimizer.share}로 줄어 속도는 기존의 {speedup}입니다. 하지만 행렬 곱은 여전히 릿지 왼쪽 {matmuls.intensity}에 있습니다. 패스마다 가중치 전체를 다시 가져오기 때문입니다.</translation>
    </message>
    <message>
        <source>Your recipe asks for {samples_per_step} samples a step. That is micro-batch × accumulation, and any split learns the same.</source>
        <translation>학습 레시피에 스텝당 샘플이 {samples_per_step}개로 정해져 있습니다. 이 값은 마이크로 배치 × 누적 횟수이며, 어떻게 나누어도 학습 결과는 같습니다.</translation>
    </message>
    <message>
        <source>Keep {samples_per_step} samples a step, stay within memory, and at least double the speed.</source>
        <translation>스텝당 샘플 {samples_per_step}개를 유지하고 메모리 용량을 넘지 않으면서 속도를 두 배 이상으로 높이세요.</translation>
    </message>
    <message>
        <source>{samples_per_step} samples a step, at {speedup} the speed: {fits}</source>
        <translation>스텝당 샘플 {samples_per_step}개, 속도는 기존의 {speedup}: {fits}</translation>
    </message>
    <message>
        <source>{training.micro_batch} × {training.accumulation} runs at {speedup} the speed, in {reserved_bytes}. The rule: raise the micro-batch until the matmuls are well past the ridge or memory is full, and accumulate for the rest.</source>
        <translation>{training.micro_batch} × {training.accumulation} 조합은 {reserved_bytes}를 쓰고 속도는 기존의 {speedup}입니다. 요령은 이렇습니다. 행렬 곱이 릿지를 충분히 넘거나 메모리가 찰 때까지 마이크로 배치를 키우고, 나머지는 누적으로 채우세요.</translation>
    </message>
    <message>
        <source>Mixed precision, down to FP4</source>
        <translation>혼합 정밀도와 FP4</translation>
    </message>
    <message>
        <source>A chip multiplies short numbers faster than long ones. [Mixed precision](precision) uses that for the matmuls. In 32-bit FP32 the Spark&apos;s peak is {peak}; in 16-bit BF16 it is {peak@solved}.</source>
        <translation>칩은 비트 수가 적은 숫자일수록 더 빨리 곱합니다. [혼합 정밀도](precision)는 이 점을 행렬 곱에 활용합니다. Spark의 최대 성능은 32비트 FP32에서 {peak}, 16비트 BF16에서 {peak@solved}입니다.</translation>
    </message>
    <message>
        <source>The bandwidth stays the same. Where does the ridge go?</source>
        <translation>대역폭은 그대로입니다. 릿지는 어디로 갈까요?</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>왼쪽으로</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>움직이지 않는다</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>오른쪽으로</translation>
    </message>
    <message>
        <source>Set **Precision** to {training.precision@solved}.</source>
        <translation>**정밀도**에서 {training.precision@solved} 항목을 고르세요.</translation>
    </message>
    <message>
        <source>The flat roof rose, so it meets the slope further right: at {ridge} in place of {ridge@start}. The numbers are also half as long, so the step moves {step.bytes} in place of {step.bytes@start}. Both help, and the speed is {speedup} what it was.</source>
        <translation>지붕의 평평한 구간이 올라가 경사 구간과 더 오른쪽에서 만납니다. 릿지는 {ridge@start}에서 {ridge}로 옮겨 갔습니다. 비트 수도 절반이어서 스텝이 옮기는 양은 {step.bytes@start}에서 {step.bytes}로 줄었습니다. 두 효과가 더해져 속도는 기존의 {speedup}입니다.</translation>
    </message>
    <message>
        <source>FP4 has just four bits. Its peak is {peak@solved}, another {peak@solved / peak}.</source>
        <translation>FP4는 4비트뿐입니다. 최대 성능은 여기서 다시 {peak@solved / peak}로 높아져 {peak@solved}입니다.</translation>
    </message>
    <message>
        <source>About {peak@solved / peak}</source>
        <translation>약 {peak@solved / peak}</translation>
    </message>
    <message>
        <source>Two or three times as fast</source>
        <translation>두세 배</translation>
    </message>
    <message>
        <source>Less than twice as fast</source>
        <translation>두 배 미만</translation>
    </message>
    <message>
        <source>Only {speedup}. FP4 speeds up the weight matmuls alone. Attention, norms and the loss stay in 16 bits, and converting the numbers is new traffic. The ridge is now at {ridge}, and the wait on memory grew from {time_share.bandwidth@start} to {time_share.bandwidth} of the step.

The FP4 figure is extrapolated: no measured run backs it.</source>
        <translation>속도는 기존의 {speedup}에 그칩니다. FP4로 빨라지는 것은 가중치 행렬 곱뿐입니다. 어텐션, 정규화, 손실 계산은 16비트 그대로이고, 숫자를 변환하느라 트래픽이 새로 생깁니다. 릿지는 이제 {ridge}에 있고, 메모리 대기는 스텝의 {time_share.bandwidth@start}에서 {time_share.bandwidth}로 늘었습니다.

FP4 수치는 외삽한 값으로, 뒷받침하는 측정 결과가 없습니다.</translation>
    </message>
    <message>
        <source>The faster the arithmetic, the more the memory matters. See what bandwidth is worth to this FP4 job.</source>
        <translation>연산이 빨라질수록 메모리가 더 중요해집니다. 이 FP4 작업에서 대역폭의 효과가 얼마나 큰지 확인해 봅시다.</translation>
    </message>
    <message>
        <source>Speed: {speedup} that at the start</source>
        <translation>속도: 기존의 {speedup}</translation>
    </message>
    <message>
        <source>Here is the tiny batch of the first lesson, far left of the ridge. FP8 doubles the peak.</source>
        <translation>첫 레슨에서 본 아주 작은 배치로, 릿지보다 한참 왼쪽에 있습니다. FP8을 쓰면 최대 성능이 두 배가 됩니다.</translation>
    </message>
    <message>
        <source>Hardly faster, or even slower</source>
        <translation>거의 그대로이거나 오히려 느려진다</translation>
    </message>
    <message>
        <source>The speed is {speedup} what it was. A higher roof is of no use to dots under the slope, and the weights must now be converted too. Look at where the dots are before you reach for fewer bits.</source>
        <translation>속도는 기존의 {speedup}입니다. 경사 구간 아래의 점은 지붕이 높아져도 빨라지지 않는 데다, 이제는 가중치까지 변환해야 합니다. 비트 수를 줄이기 전에 점이 어디에 있는지부터 보세요.</translation>
    </message>
    <message>
        <source>Fusion and FlashAttention</source>
        <translation>커널 융합과 FlashAttention</translation>
    </message>
    <message>
        <source>[Attention](attention) scores every token against every other. Done naively, it writes that huge table to memory and reads it back: {attention.bytes} a step. [FlashAttention](flash-attention) gets the same result from small tiles that never leave the chip.</source>
        <translation>[어텐션](attention)은 모든 토큰 쌍의 점수를 매깁니다. 단순하게 구현하면 그 거대한 점수 행렬을 메모리에 썼다가 다시 읽느라 스텝마다 {attention.bytes}를 옮깁니다. [FlashAttention](flash-attention)은 작은 타일 단위로 칩 안에서만 계산해 같은 결과를 얻습니다.</translation>
    </message>
    <message>
        <source>Which way will the attention dot move?</source>
        <translation>어텐션의 점은 어느 쪽으로 움직일까요?</translation>
    </message>
    <message>
        <source>Straight up</source>
        <translation>곧장 위로</translation>
    </message>
    <message>
        <source>Right and up</source>
        <translation>오른쪽 위로</translation>
    </message>
    <message>
        <source>Left and up</source>
        <translation>왼쪽 위로</translation>
    </message>
    <message>
        <source>Set **Attention** to {training.attention@solved}.</source>
        <translation>**어텐션**에서 {training.attention@solved} 항목을 고르세요.</translation>
    </message>
    <message>
        <source>Attention now moves {attention.bytes}, so its intensity leapt from {attention.intensity@start} to {attention.intensity}. The step does nearly the same arithmetic, {step.flops} against {step.flops@start}, at {speedup} the speed.</source>
        <translation>어텐션이 옮기는 양이 {attention.bytes}로 줄어 연산 강도가 {attention.intensity@start}에서 {attention.intensity}로 뛰었습니다. 스텝의 연산량은 거의 같은데도({step.flops@start} → {step.flops}) 속도는 기존의 {speedup}입니다.</translation>
    </message>
    <message>
        <source>Plain PyTorch runs every small operation alone: read, square, write; read, average, write. [Fusion](fusion) joins such a chain into one kernel that reads once and writes once.</source>
        <translation>기본 PyTorch는 작은 오퍼레이션을 하나씩 따로 실행합니다. 읽고 제곱하고 쓰고, 다시 읽고 평균 내고 씁니다. [커널 융합](fusion)은 이렇게 이어지는 오퍼레이션을, 한 번 읽고 한 번 쓰는 커널 하나로 합칩니다.</translation>
    </message>
    <message>
        <source>What will fusion reduce?</source>
        <translation>융합하면 무엇이 줄어들까요?</translation>
    </message>
    <message>
        <source>The FLOPs</source>
        <translation>FLOP 수</translation>
    </message>
    <message>
        <source>The bytes moved</source>
        <translation>옮기는 바이트</translation>
    </message>
    <message>
        <source>Both alike</source>
        <translation>둘 다 똑같이</translation>
    </message>
    <message>
        <source>Set **Kernel fusion** to {training.kernels@solved}.</source>
        <translation>**커널 융합**에서 {training.kernels@solved} 항목을 고르세요.</translation>
    </message>
    <message>
        <source>The step still does {step.flops}, but moves {step.bytes} in place of {step.bytes@start}, and runs at {speedup} the speed. The norms and activations are still memory-bound. They just have far fewer bytes to wait for.</source>
        <translation>스텝의 연산량은 여전히 {step.flops}이지만, 옮기는 양이 {step.bytes@start}에서 {step.bytes}로 줄어 속도는 기존의 {speedup}입니다. 정규화와 활성화 함수는 여전히 메모리 바운드입니다. 옮길 바이트가 훨씬 적어졌을 뿐입니다.</translation>
    </message>
    <message>
        <source>Make it fit, and move the whole step right of the ridge.</source>
        <translation>작업이 메모리에 들어가게 하고, 스텝 전체를 릿지 오른쪽으로 옮기세요.</translation>
    </message>
    <message>
        <source>Whole step: {step.intensity}. Ridge: {ridge}.</source>
        <translation>스텝 전체: {step.intensity}, 릿지: {ridge}</translation>
    </message>
    <message>
        <source>The same chip now trains the same model at {speedup} the speed, in {reserved_bytes}. Before you blame {bandwidth}, check whether the software moves bytes that it need not move.</source>
        <translation>칩도 모델도 그대로인데, 이제 메모리는 {reserved_bytes}만 쓰고 속도는 기존의 {speedup}입니다. {bandwidth}의 대역폭을 탓하기 전에 소프트웨어가 불필요한 데이터를 옮기고 있지 않은지 확인하세요.</translation>
    </message>
    <message>
        <source>Checkpointing and offloading</source>
        <translation>체크포인팅과 오프로딩</translation>
    </message>
    <message>
        <source>This job does not fit: its [activations](activations) alone take {memory_bytes.activations}. [Checkpointing](checkpointing) throws most of them away, and computes them again when they are needed.</source>
        <translation>이 작업은 메모리에 들어가지 않습니다. [활성값](activations)만 해도 {memory_bytes.activations}입니다. [체크포인팅](checkpointing)은 그 대부분을 버렸다가 필요할 때 다시 계산합니다.</translation>
    </message>
    <message>
        <source>What will that cost?</source>
        <translation>그 대가는 무엇일까요?</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>전혀 없다</translation>
    </message>
    <message>
        <source>About a third of the speed</source>
        <translation>속도가 3분의 1쯤 줄어든다</translation>
    </message>
    <message>
        <source>Most of the speed</source>
        <translation>속도를 대부분 잃는다</translation>
    </message>
    <message>
        <source>Set **Checkpointing** to {training.checkpointing@solved}.</source>
        <translation>**체크포인팅**에서 {training.checkpointing@solved} 항목을 고르세요.</translation>
    </message>
    <message>
        <source>The job now fits in {reserved_bytes}, at {speedup} the speed. The forward pass runs twice, and the second takes {recomputation.share} of the step. You paid for memory with arithmetic.</source>
        <translation>이제 {reserved_bytes}면 충분하고, 속도는 기존의 {speedup}입니다. 순전파를 두 번 실행하며, 두 번째 순전파가 스텝의 {recomputation.share}를 차지합니다. 연산을 더 하는 대신 메모리를 아낀 것입니다.</translation>
    </message>
    <message>
        <source>Checkpointing is off again. [Offloading](offloading) keeps the activations, but parks them in the CPU&apos;s memory.</source>
        <translation>체크포인팅을 다시 껐습니다. [오프로딩](offloading)은 활성값을 버리지 않고 CPU 메모리에 옮겨 둡니다.</translation>
    </message>
    <message>
        <source>How much will that free on a Spark?</source>
        <translation>Spark에서는 메모리가 얼마나 확보될까요?</translation>
    </message>
    <message>
        <source>Most of the activations</source>
        <translation>활성값의 대부분</translation>
    </message>
    <message>
        <source>About half of them</source>
        <translation>활성값의 절반쯤</translation>
    </message>
    <message>
        <source>Under **Offload**, tick the activations.</source>
        <translation>**오프로드**에서 활성값을 선택하세요.</translation>
    </message>
    <message>
        <source>The job still needs {reserved_bytes}. The Spark has [unified memory](unified-memory): the CPU&apos;s memory is the GPU&apos;s memory, so the bytes have gone nowhere.</source>
        <translation>여전히 {reserved_bytes}가 필요합니다. Spark는 [통합 메모리](unified-memory)를 씁니다. CPU 메모리가 곧 GPU 메모리이므로 데이터는 결국 같은 메모리에 남아 있습니다.</translation>
    </message>
    <message>
        <source>The Spark does have one other place for bytes.</source>
        <translation>Spark에도 데이터를 둘 곳이 하나 더 있기는 합니다.</translation>
    </message>
    <message>
        <source>Change **Offload to** so that the job fits.</source>
        <translation>작업이 메모리에 들어가도록 **오프로드 위치**를 바꾸세요.</translation>
    </message>
    <message>
        <source>Needs {reserved_bytes} of {capacity_bytes}: {fits}</source>
        <translation>{capacity_bytes} 중 {reserved_bytes} 필요: {fits}</translation>
    </message>
    <message>
        <source>With {host_bytes} on the SSD, the job fits, at {speedup} the speed. The SSD is slow, but so is this step, at {step_seconds}: most of the transfer hides behind other work.</source>
        <translation>{host_bytes}를 SSD에 두자 작업이 메모리에 들어가고, 속도는 기존의 {speedup}입니다. SSD는 느리지만 스텝도 {step_seconds} 걸릴 만큼 느려서, 전송 시간은 대부분 다른 오퍼레이션과 겹쳐 가려집니다.</translation>
    </message>
    <message>
        <source>On a GH200 the CPU has {hardware.host_memory_gib} of its own, behind [NVLink-C2C](nvlink-c2c) at {hardware.host_link_gb_s}.</source>
        <translation>GH200의 CPU에는 자체 메모리 {hardware.host_memory_gib}가 있고, {hardware.host_link_gb_s}의 [NVLink-C2C](nvlink-c2c)로 연결됩니다.</translation>
    </message>
    <message>
        <source>What will offloading the activations do here?</source>
        <translation>여기서 활성값을 오프로드하면 어떻게 될까요?</translation>
    </message>
    <message>
        <source>Free nothing, as on the Spark</source>
        <translation>Spark처럼 메모리가 전혀 확보되지 않는다</translation>
    </message>
    <message>
        <source>Make it fit, at little cost</source>
        <translation>속도 손실이 거의 없이 실행 가능해진다</translation>
    </message>
    <message>
        <source>Make it fit, at half the speed</source>
        <translation>실행 가능해지지만 속도가 절반이 된다</translation>
    </message>
    <message>
        <source>Now the same GPU sits behind ordinary PCIe, at {hardware.host_link_gb_s}. The transfer no longer hides: {time_share.link} of the step waits on the link.</source>
        <translation>이번에는 같은 GPU가 {hardware.host_link_gb_s}의 일반 PCIe에 연결되어 있습니다. 전송 시간이 더는 가려지지 않아 링크 대기가 스텝의 {time_share.link}를 차지합니다.</translation>
    </message>
    <message>
        <source>Keep the job fitting, and at least double its speed.</source>
        <translation>메모리에 들어가는 상태를 유지하면서 속도를 두 배 이상으로 높이세요.</translation>
    </message>
    <message>
        <source>{speedup} the speed: {fits}</source>
        <translation>속도는 기존의 {speedup}: {fits}</translation>
    </message>
    <message>
        <source>Computing again beats fetching over a slow link, here by {speedup}. It is the roofline&apos;s question once more: which is scarcer on this machine, FLOPs or bytes a second?</source>
        <translation>느린 링크로 가져오는 것보다 다시 계산하는 편이 낫습니다. 여기서는 {speedup} 빠릅니다. 결국 루프라인과 같은 질문입니다. 이 장비에서 더 귀한 것은 연산 성능일까요, 대역폭일까요?</translation>
    </message>
    <message>
        <source>Pruning and quantization</source>
        <translation>가지치기와 양자화</translation>
    </message>
    <message>
        <source>[Pruning](pruning) removes weights. The unstructured kind sets the least useful {training.sparsity} to zero, wherever they lie.</source>
        <translation>[가지치기](pruning)는 가중치를 제거합니다. 비구조적 가지치기는 위치와 상관없이 중요도가 가장 낮은 {training.sparsity}를 0으로 만듭니다.</translation>
    </message>
    <message>
        <source>What happens to the speed?</source>
        <translation>속도는 어떻게 될까요?</translation>
    </message>
    <message>
        <source>It about doubles</source>
        <translation>약 두 배가 된다</translation>
    </message>
    <message>
        <source>It rises a little</source>
        <translation>조금 빨라진다</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>그대로다</translation>
    </message>
    <message>
        <source>Set **Pruning** to {training.pruning@solved}.</source>
        <translation>**가지치기**에서 {training.pruning@solved} 항목을 고르세요.</translation>
    </message>
    <message>
        <source>A step still takes {step_seconds}. The matrices have the same shape, and the chip fetches and multiplies a zero like any other number.</source>
        <translation>스텝은 여전히 {step_seconds} 걸립니다. 행렬의 모양은 그대로이고, 칩은 0도 다른 숫자와 똑같이 가져와서 곱합니다.</translation>
    </message>
    <message>
        <source>In the 2:4 pattern, two of every four weights are zero. The Spark has circuits that skip those, and so halve a matmul&apos;s arithmetic.</source>
        <translation>2:4 패턴에서는 가중치 네 개 중 두 개가 0입니다. Spark에는 이를 건너뛰는 회로가 있어 행렬 곱의 연산량이 절반으로 줄어듭니다.</translation>
    </message>
    <message>
        <source>The speed is {speedup} what it was. Only the weight matmuls gain, and the step still moves {step.bytes}. With less arithmetic and about as many bytes, more of it waits on memory: {time_share.bandwidth}.</source>
        <translation>속도는 기존의 {speedup}입니다. 가중치 행렬 곱만 빨라지고, 스텝은 여전히 {step.bytes}를 옮깁니다. 연산량은 줄고 바이트는 비슷하므로 메모리 대기의 비중은 {time_share.bandwidth}로 커졌습니다.</translation>
    </message>
    <message>
        <source>[Quantization](quantization) keeps every weight, in fewer bits. QLoRA stores the frozen ones in NF4, with four bits in place of sixteen.</source>
        <translation>[양자화](quantization)는 가중치를 모두 남기되 더 적은 비트로 저장합니다. QLoRA는 동결 가중치를 16비트 대신 4비트인 NF4로 저장합니다.</translation>
    </message>
    <message>
        <source>It falls a little</source>
        <translation>조금 느려진다</translation>
    </message>
    <message>
        <source>Set **Frozen weights** to {training.frozen_weights@solved}.</source>
        <translation>**동결 가중치**에서 {training.frozen_weights@solved} 항목을 고르세요.</translation>
    </message>
    <message>
        <source>The weights shrank from {memory_bytes.weights@start} to {memory_bytes.weights}, but the speed is {speedup} what it was. Before each matmul they are unpacked to 16 bits, which is extra traffic. QLoRA is for fitting, not for speed.</source>
        <translation>가중치는 {memory_bytes.weights@start}에서 {memory_bytes.weights}로 줄었지만 속도는 기존의 {speedup}입니다. 행렬 곱마다 먼저 16비트로 풀어야 해서 트래픽이 늘어납니다. QLoRA의 목적은 속도가 아니라 메모리 절약입니다.</translation>
    </message>
    <message>
        <source>Work gets faster only when the chip really does fewer FLOPs or moves fewer bytes, and a mixed step needs both.</source>
        <translation>칩이 실제로 수행하는 FLOP이나 옮기는 바이트가 줄어야만 빨라집니다. 연산 바운드와 메모리 바운드가 섞인 스텝에서는 둘 다 줄여야 합니다.</translation>
    </message>
    <message>
        <source>Find the **Pruning** that makes training at least 1.4x as fast.</source>
        <translation>학습 속도가 1.4배 이상이 되는 **가지치기** 방식을 찾으세요.</translation>
    </message>
    <message>
        <source>Structured pruning cuts out whole rows and columns, and leaves a smaller dense model. The step does {step.flops / step.flops@start in %} of the FLOPs and moves {step.bytes / step.bytes@start in %} of the bytes, at {speedup} the speed. Of the three kinds it tends to cost the most accuracy, which this estimate does not show.</source>
        <translation>구조적 가지치기는 행과 열을 통째로 잘라 내어 더 작은 밀집 모델을 만듭니다. 스텝의 FLOP은 기존의 {step.flops / step.flops@start in %}로, 바이트는 {step.bytes / step.bytes@start in %}로 줄고 속도는 {speedup}가 됩니다. 세 방법 중 모델 정확도 손실이 가장 큰 편이지만, 이 추정에는 반영되지 않습니다.</translation>
    </message>
    <message>
        <source>Sharing a machine, and reading a spec sheet</source>
        <translation>장비 공유와 사양표 읽기</translation>
    </message>
    <message>
        <source>A shared machine has a lower roof. Say that three other programs use the Spark&apos;s memory as hard as yours does, and leave its arithmetic alone.</source>
        <translation>장비를 공유하면 지붕이 낮아집니다. 다른 프로그램 셋이 Spark의 메모리 대역폭을 각각 내 작업만큼 쓰고, 연산 자원은 쓰지 않는다고 해 봅시다.</translation>
    </message>
    <message>
        <source>No, it is compute-bound</source>
        <translation>아니다. 연산 바운드이기 때문이다</translation>
    </message>
    <message>
        <source>Yes, it will be much slower</source>
        <translation>그렇다. 훨씬 느려진다</translation>
    </message>
    <message>
        <source>Set **Share of bandwidth** to {sharing.bandwidth@solved}.</source>
        <translation>**대역폭 배분율**을 {sharing.bandwidth@solved}로 바꾸세요.</translation>
    </message>
    <message>
        <source>You get {bandwidth}, so your ridge moved to {ridge}, past the whole step. It runs at {speedup} the speed, and {time_share.bandwidth} of it waits on memory. Being memory-bound depends on the job and the machine together.</source>
        <translation>내 몫의 대역폭은 {bandwidth}이므로 릿지가 스텝 전체의 점을 지나 {ridge}로 옮겨 갔습니다. 속도는 기존의 {speedup}이고, 스텝의 {time_share.bandwidth}가 메모리 대기입니다. 메모리 바운드인지 아닌지는 작업과 장비의 조합에 달려 있습니다.</translation>
    </message>
    <message>
        <source>Now four students split everything evenly. Less bandwidth and compute only slow you down, but less capacity stops you.</source>
        <translation>이번에는 학생 넷이 모든 자원을 똑같이 나눕니다. 대역폭과 연산 성능이 줄면 느려질 뿐이지만, 용량이 줄면 아예 실행할 수 없습니다.</translation>
    </message>
    <message>
        <source>Make the job fit in your {capacity_bytes}.</source>
        <translation>작업이 내 몫인 {capacity_bytes}에 들어가게 하세요.</translation>
    </message>
    <message>
        <source>It fits in {reserved_bytes}, and takes {training_seconds}. Taking turns is often better: each student then has the whole memory, and need not pay to save it.</source>
        <translation>메모리는 {reserved_bytes}면 충분하고, 학습 시간은 {training_seconds}입니다. 사실은 한 명씩 돌아가며 쓰는 편이 나을 때가 많습니다. 각자 메모리 전체를 쓸 수 있어 메모리를 아끼느라 속도를 희생하지 않아도 됩니다.</translation>
    </message>
    <message>
        <source>Now read the spec sheet. It promises the Spark “1 PFLOP”, which is 1,000 TFLOP/s. The footnote says “FP4, with sparsity”.</source>
        <translation>이제 사양표를 읽어 봅시다. Spark는 “1 PFLOP”, 즉 1,000 TFLOP/s를 내세웁니다. 각주에는 “FP4, 희소성 적용”이라고 적혀 있습니다.</translation>
    </message>
    <message>
        <source>How much of that is the peak for ordinary BF16 training?</source>
        <translation>일반적인 BF16 학습에서 최대 성능은 그중 얼마일까요?</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>전부</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>절반</translation>
    </message>
    <message>
        <source>An eighth</source>
        <translation>8분의 1</translation>
    </message>
    <message>
        <source>[Sparse FLOPS](sparse-flops) count skipped zeros, so halve the figure: {hardware.peak_tflops.fp4}. Halve it for FP8, and again for BF16: {peak}. This step reaches {step.rate}. Compare machines by dense peaks in the format that you will use.</source>
        <translation>[희소 FLOPS](sparse-flops)는 건너뛴 0까지 센 값이므로 밀집 기준으로는 절반인 {hardware.peak_tflops.fp4}입니다. FP8은 그 절반이고, BF16은 다시 그 절반인 {peak}입니다. 이 스텝이 실제로 내는 속도는 {step.rate}입니다. 장비는 실제로 쓸 형식의 밀집 최대 성능으로 비교하세요.</translation>
    </message>
    <message>
        <source>The sheet also says “128 GB”. Your tools count in [GiB](gib), which are larger, and the system keeps some memory for itself.</source>
        <translation>사양표에는 “128 GB”라고도 적혀 있습니다. 소프트웨어는 용량을 더 큰 단위인 [GiB](gib)로 표시하고, 메모리 일부는 시스템이 차지합니다.</translation>
    </message>
    <message>
        <source>Does a job of 125 GB fit?</source>
        <translation>125 GB가 필요한 작업이 메모리에 들어갈까요?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>The GPU sees {hardware.memory_gib}, and a job can use {capacity_bytes} of that, which is {capacity_bytes in GB}. Check the unit, and leave room for the system.</source>
        <translation>GPU에 보이는 메모리는 {hardware.memory_gib}이고, 작업은 그중 {capacity_bytes}, 즉 {capacity_bytes in GB}를 쓸 수 있습니다. 단위를 확인하고 시스템의 몫을 남겨 두세요.</translation>
    </message>
    <message>
        <source>A published benchmark gave this job, LoRA on Llama 3.1 8B, 53,658 tokens a second on one Spark. The estimate is {tokens_per_s}.</source>
        <translation>공개된 한 벤치마크는 이 작업(Llama 3.1 8B LoRA)이 Spark 한 대에서 초당 53,658 토큰을 처리한다고 보고했습니다. 추정치는 {tokens_per_s}입니다.</translation>
    </message>
    <message>
        <source>Could better software explain that?</source>
        <translation>소프트웨어가 더 좋으면 가능한 수치일까요?</translation>
    </message>
    <message>
        <source>Yes, with enough tuning</source>
        <translation>그렇다. 충분히 튜닝하면 된다</translation>
    </message>
    <message>
        <source>No, it lies above the roof</source>
        <translation>아니다. 지붕 위에 있는 값이다</translation>
    </message>
    <message>
        <source>Even at the full peak, with no waiting at all, the matmuls allow only {highest_tokens_per_s} tokens a second. The figure probably counts tokens that the short samples did not have. **Tools &gt; Check a Rate** does this sum for any claim.</source>
        <translation>전혀 기다리지 않고 최대 성능을 다 내도 행렬 곱 때문에 초당 {highest_tokens_per_s} 토큰을 넘을 수 없습니다. 샘플이 짧아 실제로는 없었던 토큰까지 센 수치로 보입니다. **도구 &gt; 속도 검증**에서 어떤 수치든 이렇게 계산해 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Some articles give the DGX GH200 a memory bandwidth of 1.6 TB/s. That is the figure of the older A100. This GH200 has been set to it, and {time_share.bandwidth} of its step waits on memory.</source>
        <translation>어떤 기사는 DGX GH200의 메모리 대역폭을 1.6 TB/s라고 합니다. 이는 이전 세대인 A100의 수치입니다. 이 GH200을 그 값으로 설정했더니 스텝의 {time_share.bandwidth}가 메모리 대기로 나옵니다.</translation>
    </message>
    <message>
        <source>The job runs at {speedup} the speed, and only {time_share.bandwidth} waits on memory. One wrong number had moved the ridge from {ridge} to {ridge@start}. Ask of each figure: who published it, and is it for one chip or the whole system?</source>
        <translation>속도는 기존의 {speedup}이고 메모리 대기는 {time_share.bandwidth}뿐입니다. 틀린 숫자 하나가 릿지를 {ridge}에서 {ridge@start}로 옮겨 놓았던 것입니다. 수치를 볼 때마다 누가 발표했는지, 칩 하나의 값인지 시스템 전체의 값인지 따져 보세요.</translation>
    </message>
    <message>
        <source>One more: this GPU is sold as the “GH200 480GB”. The weights of Llama 3.1 70B take {memory_bytes.weights@solved in GB}.</source>
        <translation>하나 더 봅시다. 이 GPU는 “GH200 480GB”라는 이름으로 팔립니다. Llama 3.1 70B의 가중치는 {memory_bytes.weights@solved in GB}입니다.</translation>
    </message>
    <message>
        <source>Will it fit?</source>
        <translation>메모리에 들어갈까요?</translation>
    </message>
    <message>
        <source>The 480 GB are the CPU&apos;s [LPDDR5X](lpddr), behind a link of {hardware.host_link_gb_s}. The GPU&apos;s own [HBM](hbm) gives a job {capacity_bytes}. Whenever you read a capacity, ask at what bandwidth it comes.</source>
        <translation>480 GB는 {hardware.host_link_gb_s} 링크 너머에 있는 CPU의 [LPDDR5X](lpddr)입니다. GPU 자체의 [HBM](hbm)에서 작업이 쓸 수 있는 양은 {capacity_bytes}입니다. 용량을 볼 때마다 그 메모리의 대역폭도 함께 확인하세요.</translation>
    </message>
    <message>
        <source>Set **BF16 peak** to {hardware.peak_tflops.bf16@solved}.</source>
        <translation>**BF16 최대 성능**을 {hardware.peak_tflops.bf16@solved}로 바꾸세요.</translation>
    </message>
    <message>
        <source>Set **Memory bandwidth** to {hardware.bandwidth_gb_s@solved}. You can also drag the slope of the roof.</source>
        <translation>**메모리 대역폭**을 {hardware.bandwidth_gb_s@solved}로 바꾸세요. 지붕의 경사 구간을 마우스로 끌어도 됩니다.</translation>
    </message>
    <message>
        <source>You cannot change a real chip, but you can move the dots. Each [weight](weights) that is fetched now serves only {training.sequence} tokens at once. With more [tokens](token), the same fetch pays for more arithmetic.</source>
        <translation>실제 칩은 바꿀 수 없지만 점은 옮길 수 있습니다. 지금은 가져온 [가중치](weights) 하나를 한 번에 토큰 {training.sequence}개에만 씁니다. [토큰](token)이 많아지면 한 번 가져온 가중치로 더 많은 연산을 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Set the Spark&apos;s **Memory** to {hardware.memory_gib@solved}.</source>
        <translation>Spark의 **메모리**를 {hardware.memory_gib@solved}로 바꾸세요.</translation>
    </message>
    <message>
        <source>Set **Model size** to {parameters@solved}.</source>
        <translation>**모델 크기**를 {parameters@solved}로 바꾸세요.</translation>
    </message>
    <message>
        <source>Set **Memory bandwidth** to {hardware.bandwidth_gb_s@solved}.</source>
        <translation>**메모리 대역폭**을 {hardware.bandwidth_gb_s@solved}로 바꾸세요.</translation>
    </message>
    <message>
        <source>Gain another 1.3x through **Memory bandwidth**, with no more than 600 GB/s.</source>
        <translation>**메모리 대역폭**을 600 GB/s 이내에서 높여 속도를 지금의 1.3배로 만드세요.</translation>
    </message>
    <message>
        <source>Correct **Memory bandwidth** to the {hardware.bandwidth_gb_s@solved} that each of its GPUs has.</source>
        <translation>**메모리 대역폭**을 각 GPU의 실제 값인 {hardware.bandwidth_gb_s@solved}로 바로잡으세요.</translation>
    </message>
    <message>
        <source>Set **Model** to {model@solved}.</source>
        <translation>**모델**에서 {model@solved} 항목을 고르세요.</translation>
    </message>
    <message>
        <source>Your matmuls lie far right of the ridge. Will the job notice?</source>
        <translation>행렬 곱은 릿지보다 한참 오른쪽에 있습니다. 그래도 내 작업이 영향을 받을까요?</translation>
    </message>
    <message>
        <source>About three times as long</source>
        <translation>약 세 배 걸린다</translation>
    </message>
    <message>
        <source>About ten times as long</source>
        <translation>약 열 배 걸린다</translation>
    </message>
    <message>
        <source>{bandwidth / bandwidth@start} the bandwidth gave {speedup} the speed. FP4 had left {time_share.bandwidth@start} of the step waiting on memory, so {bandwidth@start} was what held it back.</source>
        <translation>대역폭을 {bandwidth / bandwidth@start}로 늘리자 속도가 기존의 {speedup}가 되었습니다. FP4에서는 스텝의 {time_share.bandwidth@start}가 메모리 대기였으므로, 발목을 잡은 것은 {bandwidth@start}의 대역폭이었습니다.</translation>
    </message>
    <message>
        <source>Both are switched off again, and each sample is {training.sequence} tokens long. The table of scores grows with the square of that, so the job needs {reserved_bytes}.</source>
        <translation>둘 다 다시 껐고, 각 샘플의 길이는 {training.sequence} 토큰입니다. 점수 행렬은 길이의 제곱으로 커지므로 이 작업에는 {reserved_bytes}가 필요합니다.</translation>
    </message>
    <message>
        <source>A chip has two limits: its bandwidth and its peak.</source>
        <translation>칩의 한계는 대역폭과 최대 성능, 두 가지입니다.</translation>
    </message>
    <message>
        <source>Work with fewer FLOPs per byte than the ridge is memory-bound, and a higher peak does not help it.</source>
        <translation>바이트당 FLOP이 릿지보다 적으면 메모리 바운드이고, 최대 성능을 높여도 소용없습니다.</translation>
    </message>
    <message>
        <source>More tokens at once move the matmuls to the right.</source>
        <translation>한 번에 처리하는 토큰이 많을수록 행렬 곱은 오른쪽으로 갑니다.</translation>
    </message>
    <message>
        <source>A chip does two things: it fetches numbers from memory, and it does arithmetic on them. Whichever takes longer sets the pace.

This DGX Spark can fetch {bandwidth}, its [bandwidth](bandwidth). It can compute {peak}, its [peak](peak); a [FLOP](flop) is one addition or multiplication.

The bent line is the [roofline](roofline) that these two limits make. The dot is one operation: adding two vectors. Higher is faster, and no dot can rise above the roof.</source>
        <translation>칩이 하는 일은 두 가지입니다. 메모리에서 숫자를 가져오고, 그 숫자로 연산합니다. 더 오래 걸리는 쪽이 속도를 정합니다.

이 DGX Spark의 [대역폭](bandwidth)은 {bandwidth}, [최대 성능](peak)은 {peak}입니다. [FLOP](flop)은 덧셈이나 곱셈 한 번입니다.

꺾인 선은 이 두 한계가 그리는 [루프라인](roofline)이고, 점은 두 벡터를 더하는 오퍼레이션입니다. 높을수록 빠르며, 어떤 점도 지붕을 넘지 못합니다.</translation>
    </message>
    <message>
        <source>From left to right runs [arithmetic intensity](intensity): the FLOPs done for each byte moved.

Now multiply a large matrix by a vector. Each value of the matrix takes 2 bytes, and is used for one multiplication and one addition.</source>
        <translation>가로축은 [연산 강도](intensity), 곧 1바이트를 옮길 때마다 하는 FLOP 수입니다.

이번에는 큰 행렬에 벡터를 곱합니다. 행렬의 값 하나는 2바이트이고, 곱셈 한 번과 덧셈 한 번에 쓰입니다.</translation>
    </message>
    <message>
        <source>What is the intensity?</source>
        <translation>연산 강도는 얼마일까요?</translation>
    </message>
    <message>
        <source>2 FLOPs for 2 bytes; the vectors are too small to count. The memory then feeds only {sandbox.intensity} × {bandwidth} = {sandbox.rate}. Work under the slope waits for bytes: it is [memory-bound](memory-bound).</source>
        <translation>2바이트에 2 FLOP입니다. 벡터는 작아서 무시해도 됩니다. 그러면 메모리가 받쳐 주는 속도는 {sandbox.intensity} × {bandwidth} = {sandbox.rate}뿐입니다. 경사 구간 아래에서는 바이트를 기다리느라 느려지는데, 이를 [메모리 바운드](memory-bound)라고 합니다.</translation>
    </message>
    <message>
        <source>To keep this chip busy, work needs {peak} ÷ {bandwidth} = **{ridge}**. That is the corner of the roof, the [ridge](ridge).

A [matmul](matmul) applies one matrix to N vectors at once, so each value that is fetched is used N times.</source>
        <translation>이 칩이 쉬지 않으려면 {peak} ÷ {bandwidth} = **{ridge}**가 필요합니다. 지붕이 꺾이는 이 지점이 [릿지](ridge)입니다.

[행렬 곱](matmul)은 행렬 하나를 벡터 N개에 한꺼번에 곱하므로, 한 번 가져온 값을 N번 씁니다.</translation>
    </message>
    <message>
        <source>Drag **N** until the dot passes the ridge.</source>
        <translation>점이 릿지를 넘을 때까지 **N**을 키워 보세요.</translation>
    </message>
    <message>
        <source>With N = {sandbox.n} the intensity is {sandbox.intensity}, and the chip runs at its peak. Work under the flat part is [compute-bound](compute-bound). In a network, the matrix holds a layer&apos;s [weights](weights), and N counts the [tokens](token).</source>
        <translation>N = {sandbox.n}이면 연산 강도가 {sandbox.intensity}여서 칩이 최대 성능을 냅니다. 평평한 구간 아래는 [연산 바운드](compute-bound)입니다. 신경망에서 행렬은 한 층의 [가중치](weights)이고, N은 [토큰](token) 수입니다.</translation>
    </message>
    <message>
        <source>A [training step](step) is many operations, and each dot here will be one kind of them. Real kernels fall somewhat short of the roof.

This job trains on only {training.sequence} tokens at once.</source>
        <translation>[학습 스텝](step)은 여러 오퍼레이션으로 이루어지고, 여기서는 종류마다 점이 하나씩 찍힙니다. 실제 커널은 지붕에 조금 못 미칩니다.

이 작업은 한 번에 {training.sequence}개의 토큰만 학습합니다.</translation>
    </message>
    <message>
        <source>What do its matmuls wait for?</source>
        <translation>이때 행렬 곱은 무엇을 기다릴까요?</translation>
    </message>
    <message>
        <source>With so few tokens they lie at {matmuls.intensity}, far left of the ridge. The chip finishes its sums before the next weights arrive.</source>
        <translation>토큰이 적어 연산 강도가 {matmuls.intensity}에 그치고, 릿지보다 한참 왼쪽입니다. 다음 가중치가 도착하기도 전에 계산이 끝납니다.</translation>
    </message>
    <message>
        <source>The run took {training_seconds@start}, and now takes {training_seconds}. The flat part of the roof rose, but the dots are under the slope, which stayed put. A faster chip only waits longer for each byte.</source>
        <translation>총 학습 시간은 전에 {training_seconds@start}, 지금은 {training_seconds}입니다. 지붕의 평평한 구간은 올라갔지만 점들이 놓인 경사 구간은 그대로입니다. 칩이 빨라진 만큼 바이트를 더 오래 기다릴 뿐입니다.</translation>
    </message>
    <message>
        <source>Full training keeps several times the weights in memory, most of it for the optimizer.</source>
        <translation>전체 학습에는 가중치의 몇 배나 되는 메모리가 들고, 대부분은 옵티마이저 몫입니다.</translation>
    </message>
    <message>
        <source>Almost all traffic is the model&apos;s own, and hardly any is data.</source>
        <translation>트래픽은 거의 다 모델에서 나오고, 데이터는 극히 일부입니다.</translation>
    </message>
    <message>
        <source>This model&apos;s weights take {memory_bytes.weights}. Which part is largest?</source>
        <translation>이 모델의 가중치는 {memory_bytes.weights}입니다. 어느 부분이 가장 클까요?</translation>
    </message>
    <message>
        <source>The text of one step is only {data_bytes}. What fills the pipe is the model&apos;s own: the matmuls move {matmuls.bytes}, the norms and activations {elementwise.bytes}, and the optimizer {optimizer.bytes}, as it reads and rewrites all its notes.</source>
        <translation>한 스텝의 텍스트는 {data_bytes}뿐입니다. 파이프를 채우는 것은 모델 자체입니다. 행렬 곱이 {matmuls.bytes}, 정규화와 활성화 함수가 {elementwise.bytes}, 상태를 모두 읽고 다시 쓰는 옵티마이저가 {optimizer.bytes}를 옮깁니다.</translation>
    </message>
    <message>
        <source>The timeline lays the same step out in time: forward, backward, and then the optimizer. One lane shows when the cores are busy, and one the [memory bus](memory-bus).</source>
        <translation>타임라인은 같은 스텝을 순전파, 역전파, 옵티마이저의 시간 순서로 펼쳐 보입니다. 코어와 [메모리 버스](memory-bus)가 언제 일하는지 각각 한 줄에 나타납니다.</translation>
    </message>
    <message>
        <source>What do the cores do while the optimizer runs?</source>
        <translation>옵티마이저가 도는 동안 코어는 무엇을 할까요?</translation>
    </message>
    <message>
        <source>They are busiest then</source>
        <translation>그때 가장 바쁘다</translation>
    </message>
    <message>
        <source>They stand almost idle</source>
        <translation>거의 놀고 있다</translation>
    </message>
    <message>
        <source>Look at the end of the step: the bus is full, and the cores&apos; lane is empty. For {optimizer.seconds} of {step_seconds}, the chip does little but wait for bytes.</source>
        <translation>스텝의 끝을 보세요. 버스는 꽉 찼는데 코어 줄은 비어 있습니다. {step_seconds} 중 {optimizer.seconds} 동안 칩은 거의 바이트만 기다립니다.</translation>
    </message>
    <message>
        <source>Capacity decides whether a job runs, and not how fast.</source>
        <translation>용량은 속도가 아니라 실행할 수 있는지를 정합니다.</translation>
    </message>
    <message>
        <source>Time grows about in step with the size of the model.</source>
        <translation>시간은 모델 크기에 거의 비례합니다.</translation>
    </message>
    <message>
        <source>Making room usually costs some speed.</source>
        <translation>메모리를 아끼면 대개 속도를 조금 잃습니다.</translation>
    </message>
    <message>
        <source>Faster memory can save only the time that a step waits on memory.</source>
        <translation>메모리가 빨라져도 줄어드는 것은 메모리 대기 시간뿐입니다.</translation>
    </message>
    <message>
        <source>How much that is depends on the job&apos;s FLOPs per byte.</source>
        <translation>그 시간이 얼마인지는 작업의 바이트당 FLOP에 달려 있습니다.</translation>
    </message>
    <message>
        <source>Remove one bottleneck, and you meet the next.</source>
        <translation>병목 하나를 없애면 다음 병목이 나타납니다.</translation>
    </message>
    <message>
        <source>A larger micro-batch shares each fetch of the weights, until the matmuls pass the ridge.</source>
        <translation>마이크로 배치를 키우면 한 번 가져온 가중치를 여럿이 함께 씁니다. 행렬 곱이 릿지를 넘을 때까지 효과가 있습니다.</translation>
    </message>
    <message>
        <source>Accumulation shares only the optimizer&apos;s step.</source>
        <translation>그래디언트 누적으로 아끼는 것은 옵티마이저 스텝뿐입니다.</translation>
    </message>
    <message>
        <source>Raise the micro-batch first, and accumulate for the rest.</source>
        <translation>마이크로 배치부터 키우고, 모자라는 만큼 누적하세요.</translation>
    </message>
    <message>
        <source>Fewer bits raise the peak, and move the ridge to the right.</source>
        <translation>비트 수를 줄이면 최대 성능이 오르고 릿지가 오른쪽으로 갑니다.</translation>
    </message>
    <message>
        <source>Only the matmuls gain, so the step gains much less than the peak.</source>
        <translation>행렬 곱만 빨라지므로 스텝은 최대 성능만큼 빨라지지 않습니다.</translation>
    </message>
    <message>
        <source>Left of the ridge, a higher peak is of no use.</source>
        <translation>릿지 왼쪽에서는 최대 성능이 높아도 소용없습니다.</translation>
    </message>
    <message>
        <source>Fusion and FlashAttention do the same FLOPs in fewer bytes.</source>
        <translation>커널 융합과 FlashAttention은 같은 연산을 더 적은 바이트로 해냅니다.</translation>
    </message>
    <message>
        <source>Check the software before you blame the memory.</source>
        <translation>메모리를 탓하기 전에 소프트웨어부터 살펴보세요.</translation>
    </message>
    <message>
        <source>Checkpointing pays for memory with arithmetic.</source>
        <translation>체크포인팅은 연산을 더 해서 메모리를 아낍니다.</translation>
    </message>
    <message>
        <source>Offloading pays with traffic on a slower link.</source>
        <translation>오프로딩은 느린 링크로 데이터를 옮겨서 메모리를 아낍니다.</translation>
    </message>
    <message>
        <source>With unified memory, offloading to the CPU frees nothing.</source>
        <translation>통합 메모리에서는 CPU로 오프로드해도 메모리가 비지 않습니다.</translation>
    </message>
    <message>
        <source>It fits in {reserved_bytes}, and keeps {speedup in %} of its speed. The link carries one layer&apos;s activations while the GPU works on the next. This is an extrapolation: no measured run with offloading on a GH200 backs it.</source>
        <translation>{reserved_bytes}로 메모리에 들어가고, 속도는 {speedup in %}가 유지됩니다. GPU가 다음 층을 계산하는 동안 링크가 앞 층의 활성값을 옮깁니다. GH200에서 오프로딩을 실측한 자료가 없어 외삽한 값입니다.</translation>
    </message>
    <message>
        <source>Zeros cost as much as other numbers, unless the chip can skip them.</source>
        <translation>칩이 건너뛰지 못하면 0도 다른 숫자와 똑같이 비용이 듭니다.</translation>
    </message>
    <message>
        <source>Quantized frozen weights save memory, not time.</source>
        <translation>동결 가중치를 양자화하면 메모리는 줄지만 시간은 줄지 않습니다.</translation>
    </message>
    <message>
        <source>Only a smaller model has both fewer FLOPs and fewer bytes.</source>
        <translation>FLOP과 바이트를 모두 줄이려면 모델이 작아져야 합니다.</translation>
    </message>
    <message>
        <source>Sharing a machine lowers your roof, and can stop a job from fitting.</source>
        <translation>장비를 나눠 쓰면 지붕이 낮아지고, 메모리가 모자랄 수도 있습니다.</translation>
    </message>
    <message>
        <source>Compare dense peaks, in the format that you will use.</source>
        <translation>실제로 쓸 형식의 밀집 최대 성능끼리 비교하세요.</translation>
    </message>
    <message>
        <source>A rate above the roof cannot be true.</source>
        <translation>지붕보다 높은 속도는 사실일 수 없습니다.</translation>
    </message>
    <message>
        <source>Decoding and the cache</source>
        <translation>디코드와 캐시</translation>
    </message>
    <message>
        <source>Decode is memory-bound: the bandwidth divided by the weights limits one sequence.</source>
        <translation>디코드는 메모리 바운드입니다. 시퀀스 하나의 속도는 대역폭을 가중치 크기로 나눈 값을 넘지 못합니다.</translation>
    </message>
    <message>
        <source>A batch shares the weights, but not the cache.</source>
        <translation>배치는 가중치를 함께 쓰지만 캐시는 함께 쓰지 못합니다.</translation>
    </message>
    <message>
        <source>Fewer bits help where the bytes are.</source>
        <translation>비트 수는 바이트가 많은 곳에서 줄여야 효과가 있습니다.</translation>
    </message>
    <message>
        <source>A model reads its prompt all at once, which is the [prefill](prefill). Then it writes one token at a time, which is the [decode](decode).

For each new token it must fetch all its weights: {memory_bytes.weights in GB}, at {bandwidth}.</source>
        <translation>모델은 프롬프트를 한꺼번에 읽고([프리필](prefill)), 그다음 토큰을 하나씩 씁니다([디코드](decode)).

토큰 하나를 쓸 때마다 가중치 {memory_bytes.weights in GB}를 모두 {bandwidth}로 가져와야 합니다.</translation>
    </message>
    <message>
        <source>At most, how many tokens can it write in a second?</source>
        <translation>1초에 토큰을 최대 몇 개 쓸 수 있을까요?</translation>
    </message>
    <message>
        <source>{bandwidth} ÷ {memory_bytes.weights in GB}. The estimate, {generation.decode_tokens_per_s}, is close to that limit. Decode multiplies a matrix by one vector, at {decode.intensity}. Prefill has the whole prompt to work on, and reaches {generation.prefill_tokens_per_s} tokens a second.</source>
        <translation>{bandwidth} ÷ {memory_bytes.weights in GB}입니다. 추정치도 {generation.decode_tokens_per_s}개로 이 한계에 가깝습니다. 디코드는 행렬에 벡터 하나를 곱하므로 연산 강도가 {decode.intensity}입니다. 프롬프트 전체를 함께 처리하는 프리필은 초당 {generation.prefill_tokens_per_s}개에 이릅니다.</translation>
    </message>
    <message>
        <source>In training, [quantized](quantization) weights were no faster. Here, store them in 4 bits in place of 16.</source>
        <translation>학습에서는 가중치를 [양자화](quantization)해도 빨라지지 않았습니다. 여기서도 16비트 대신 4비트로 저장해 봅시다.</translation>
    </message>
    <message>
        <source>What happens to the decode?</source>
        <translation>디코드는 어떻게 될까요?</translation>
    </message>
    <message>
        <source>It gets a little slower</source>
        <translation>조금 느려진다</translation>
    </message>
    <message>
        <source>It gets a little faster</source>
        <translation>조금 빨라진다</translation>
    </message>
    <message>
        <source>It gets about three times as fast</source>
        <translation>세 배쯤 빨라진다</translation>
    </message>
    <message>
        <source>Set **Engine&apos;s weights** to {generation.weights@solved}.</source>
        <translation>**엔진 가중치**에서 {generation.weights@solved} 항목을 고르세요.</translation>
    </message>
    <message>
        <source>From {generation.decode_tokens_per_s@start} to {generation.decode_tokens_per_s} tokens a second. The weights are nearly all that decode moves, so fewer bytes are less time.</source>
        <translation>초당 토큰이 {generation.decode_tokens_per_s@start}개에서 {generation.decode_tokens_per_s}개로 늘었습니다. 디코드가 옮기는 것은 거의 다 가중치여서, 바이트가 줄면 시간도 줍니다.</translation>
    </message>
    <message>
        <source>Back to 16 bits. A server writes for many people at once, and one fetch of the weights serves them all.</source>
        <translation>다시 16비트입니다. 서버는 여러 사람의 답을 동시에 쓰고, 한 번 가져온 가중치를 모두에게 씁니다.</translation>
    </message>
    <message>
        <source>With {generation.batch@solved} at once, how fast does each person&apos;s text come?</source>
        <translation>{generation.batch@solved}명을 동시에 처리하면 한 사람이 받는 속도는 어떨까요?</translation>
    </message>
    <message>
        <source>Almost as fast as alone</source>
        <translation>혼자일 때와 거의 같다</translation>
    </message>
    <message>
        <source>About a fifth as fast</source>
        <translation>5분의 1쯤이다</translation>
    </message>
    <message>
        <source>{generation.batch@solved} times slower</source>
        <translation>{generation.batch@solved}분의 1이다</translation>
    </message>
    <message>
        <source>Set **Batch** to {generation.batch@solved}.</source>
        <translation>**배치** 값을 {generation.batch@solved}까지 올리세요.</translation>
    </message>
    <message>
        <source>Each gets {generation.sequence_tokens_per_s} tokens a second in place of {generation.sequence_tokens_per_s@start}, and together they get {generation.decode_tokens_per_s}. The dot climbed the slope, as it did when you raised N.</source>
        <translation>한 사람은 초당 {generation.sequence_tokens_per_s@start}개 대신 {generation.sequence_tokens_per_s}개의 토큰을 받고, 모두 합치면 {generation.decode_tokens_per_s}개입니다. N을 키웠을 때처럼 점이 경사를 타고 올랐습니다.</translation>
    </message>
    <message>
        <source>Each sequence keeps notes on all its earlier tokens: its [KV cache](kv-cache). Every new token reads them, and no two sequences share theirs.</source>
        <translation>시퀀스마다 앞선 토큰들의 기록인 [KV 캐시](kv-cache)가 있습니다. 새 토큰을 쓸 때마다 이것을 읽으며, 시퀀스끼리 함께 쓰지 못합니다.</translation>
    </message>
    <message>
        <source>Give each a history of {generation.context@solved} tokens. What will most of the traffic be?</source>
        <translation>각자 {generation.context@solved}개 토큰의 대화 기록이 있다면 트래픽의 대부분은 무엇일까요?</translation>
    </message>
    <message>
        <source>Still the weights</source>
        <translation>여전히 가중치</translation>
    </message>
    <message>
        <source>The cache</source>
        <translation>캐시</translation>
    </message>
    <message>
        <source>Set **Cached context** to {generation.context@solved}.</source>
        <translation>**캐시된 컨텍스트** 값을 {generation.context@solved}까지 올리세요.</translation>
    </message>
    <message>
        <source>The caches grew from {generation.cache_bytes@start} to {generation.cache_bytes}, against {memory_bytes.weights} of weights. Decode fell from {generation.decode_tokens_per_s@start} to {generation.decode_tokens_per_s} tokens a second.</source>
        <translation>캐시가 {generation.cache_bytes@start}에서 {generation.cache_bytes}로 늘었습니다. 가중치는 {memory_bytes.weights}입니다. 디코드는 초당 {generation.decode_tokens_per_s@start}개에서 {generation.decode_tokens_per_s}개로 떨어졌습니다.</translation>
    </message>
    <message>
        <source>To speed this job up, shrink what fills the pipe.</source>
        <translation>이 작업을 빠르게 하려면 파이프를 채우고 있는 것을 줄여야 합니다.</translation>
    </message>
    <message>
        <source>Change either **Engine&apos;s weights** or **KV cache**, and make it at least 1.5x as fast.</source>
        <translation>**엔진 가중치**나 **KV 캐시**를 바꿔 1.5배 이상 빠르게 만드세요.</translation>
    </message>
    <message>
        <source>A cache of {generation.cache_bytes} in place of {generation.cache_bytes@start} gives {speedup} the speed. With long histories and large batches, the cache matters more than the weights.</source>
        <translation>캐시가 {generation.cache_bytes@start}에서 {generation.cache_bytes}로 줄어 속도는 기존의 {speedup}입니다. 기록이 길고 배치가 크면 가중치보다 캐시가 더 중요합니다.</translation>
    </message>
    <message>
        <source>The third limit: overhead</source>
        <translation>세 번째 병목: 오버헤드</translation>
    </message>
    <message>
        <source>A dot far under the roof waits for neither memory nor arithmetic.</source>
        <translation>지붕보다 한참 아래에 있는 점은 메모리도 연산도 병목이 아닙니다.</translation>
    </message>
    <message>
        <source>Overhead is paid for each kernel, so it hurts small work on fast chips.</source>
        <translation>오버헤드는 커널마다 들기 때문에, 빠른 칩에서 작은 일을 할 때 두드러집니다.</translation>
    </message>
    <message>
        <source>Larger batches and fewer kernels cure it. Faster memory does not.</source>
        <translation>배치를 키우거나 커널 수를 줄이면 나아집니다. 빠른 메모리는 소용없습니다.</translation>
    </message>
    <message>
        <source>Little GPT-2 trains on one short sample at a time, on a fast H100. Its whole step lies at {step.intensity}, well left of the ridge.</source>
        <translation>빠른 H100에서 작은 GPT-2를 짧은 샘플 하나씩 학습합니다. 스텝 전체의 연산 강도는 {step.intensity}로, 릿지보다 한참 왼쪽입니다.</translation>
    </message>
    <message>
        <source>What will twice the bandwidth gain?</source>
        <translation>대역폭이 두 배가 되면 얼마나 빨라질까요?</translation>
    </message>
    <message>
        <source>About 50% more speed</source>
        <translation>50%쯤 빨라진다</translation>
    </message>
    <message>
        <source>Almost nothing</source>
        <translation>거의 그대로다</translation>
    </message>
    <message>
        <source>Only {speedup}. The ringed dot lies far under the roof, so neither limit holds it. The CPU takes some microseconds to start each [kernel](kernel), and these kernels are over sooner than that. Such [overhead](overhead) is {time_share.overhead@start} of the step, and the [MFU](mfu) only {mfu@start}.</source>
        <translation>겨우 {speedup}입니다. 테두리가 있는 점이 지붕보다 한참 아래이니 두 한계 모두 원인이 아닙니다. CPU가 [커널](kernel) 하나를 띄우는 데 몇 마이크로초가 드는데, 이 커널들은 그보다 빨리 끝납니다. 이런 [오버헤드](overhead)가 스텝의 {time_share.overhead@start}이고, [MFU](mfu)는 {mfu@start}에 그칩니다.</translation>
    </message>
    <message>
        <source>The timeline shows the GPU idle for most of a step of {step_seconds}. Starting a kernel costs the same however much work it does.</source>
        <translation>타임라인을 보면 {step_seconds} 걸리는 스텝 동안 GPU가 대부분 놀고 있습니다. 커널을 띄우는 비용은 일의 양과 상관없이 같습니다.</translation>
    </message>
    <message>
        <source>About as long as with one. The new work fits into time that was idle, so the run is {speedup} as fast. If a larger batch costs no time, you were limited by overhead.</source>
        <translation>샘플이 하나일 때와 비슷합니다. 늘어난 일이 놀던 시간을 채우므로 학습 속도는 기존의 {speedup}입니다. 배치를 키워도 시간이 늘지 않는다면 병목은 오버헤드입니다.</translation>
    </message>
    <message>
        <source>Back to one sample. The other cure is to start fewer kernels, or to start them more cheaply.</source>
        <translation>다시 샘플 하나입니다. 커널 수를 줄이거나 커널을 더 가볍게 띄우는 방법도 있습니다.</translation>
    </message>
    <message>
        <source>Find the **Kernel fusion** that makes the run at least 3x as fast.</source>
        <translation>학습이 3배 이상 빨라지는 **커널 융합** 항목을 찾으세요.</translation>
    </message>
    <message>
        <source>A step takes {step_seconds} in place of {step_seconds@start}, and overhead fell to {time_share.overhead} of it. The faster the chip and the smaller the work, the more the software around it matters.</source>
        <translation>{step_seconds@start} 걸리던 스텝이 이제 {step_seconds} 걸리고, 오버헤드는 {time_share.overhead}로 줄었습니다. 칩이 빠르고 일이 작을수록 소프트웨어가 중요합니다.</translation>
    </message>
    <message>
        <source>Communication between devices</source>
        <translation>장치 간 통신</translation>
    </message>
    <message>
        <source>More devices add a limit: the link between them.</source>
        <translation>장치가 늘면 그 사이의 링크라는 한계가 더해집니다.</translation>
    </message>
    <message>
        <source>What counts is the arithmetic done for each byte that is sent.</source>
        <translation>중요한 것은 1바이트를 보낼 때마다 연산을 얼마나 하느냐입니다.</translation>
    </message>
    <message>
        <source>Accumulation sends less often, and LoRA sends less.</source>
        <translation>그래디언트 누적은 보내는 횟수를, LoRA는 보내는 양을 줄입니다.</translation>
    </message>
    <message>
        <source>Two Sparks can each train on half of the samples, which is [data parallelism](data-parallel). In every step they must then average their gradients, in an [all-reduce](all-reduce) over a cable of {hardware.network_gb_s}.</source>
        <translation>Spark 두 대가 샘플을 절반씩 맡아 학습하는 것을 [데이터 병렬](data-parallel)이라고 합니다. 이때는 스텝마다 {hardware.network_gb_s} 케이블로 [올리듀스](all-reduce)를 해서 그래디언트의 평균을 내야 합니다.</translation>
    </message>
    <message>
        <source>How much faster are two than one?</source>
        <translation>두 대는 한 대보다 얼마나 빠를까요?</translation>
    </message>
    <message>
        <source>Exactly twice as fast</source>
        <translation>정확히 두 배</translation>
    </message>
    <message>
        <source>Somewhat less than twice</source>
        <translation>두 배에 조금 못 미친다</translation>
    </message>
    <message>
        <source>No faster</source>
        <translation>빨라지지 않는다</translation>
    </message>
    <message>
        <source>Set **Devices** to {cluster.devices@solved}.</source>
        <translation>**장치 수**를 {cluster.devices@solved}대로 늘리세요.</translation>
    </message>
    <message>
        <source>{speedup}. A new pipe carries the {memory_bytes.gradients} of gradients. Much of that hides behind the backward pass, but {time_share.link} of the step waits on the [link](link).</source>
        <translation>{speedup}입니다. 새로 생긴 파이프가 그래디언트 {memory_bytes.gradients}를 나릅니다. 상당 부분은 역전파와 겹쳐 가려지지만, 스텝의 {time_share.link}는 [링크](link)를 기다립니다.</translation>
    </message>
    <message>
        <source>Without that cable, you might join them by office Ethernet. 10 gigabits a second are {cluster.network_gb_s@solved}.</source>
        <translation>그 케이블이 없다면 사무실 이더넷으로 이을 수도 있습니다. 초당 10기가비트는 {cluster.network_gb_s@solved}입니다.</translation>
    </message>
    <message>
        <source>How do the two compare with one Spark now?</source>
        <translation>이제 두 대는 한 대와 비교해 어떨까요?</translation>
    </message>
    <message>
        <source>Still clearly faster</source>
        <translation>여전히 확실히 빠르다</translation>
    </message>
    <message>
        <source>About as fast</source>
        <translation>비슷하다</translation>
    </message>
    <message>
        <source>Much slower</source>
        <translation>훨씬 느리다</translation>
    </message>
    <message>
        <source>Set **Network** to {cluster.network_gb_s@solved}.</source>
        <translation>**네트워크** 값을 {cluster.network_gb_s@solved}로 바꾸세요.</translation>
    </message>
    <message>
        <source>The run takes {training_seconds}, and on one Spark {training_seconds@2}. The link&apos;s lane is full while the cores stand idle, for {time_share.link} of the step. A link is one more roof, and a much lower one.</source>
        <translation>두 대로는 {training_seconds}, 한 대로는 {training_seconds@2} 걸립니다. 스텝의 {time_share.link} 동안 링크만 꽉 차 있고 코어는 놉니다. 링크는 또 하나의, 훨씬 낮은 지붕입니다.</translation>
    </message>
    <message>
        <source>The gradients are sent once a step, however many samples it has. So do more arithmetic for each byte that is sent.</source>
        <translation>그래디언트는 샘플이 몇 개든 스텝마다 한 번 보냅니다. 그러니 한 번 보낼 때마다 연산을 더 많이 하면 됩니다.</translation>
    </message>
    <message>
        <source>Raise **Gradient accumulation** until under 20% of the step waits on the link.</source>
        <translation>링크 대기가 스텝의 20% 미만이 될 때까지 **그래디언트 누적**을 늘리세요.</translation>
    </message>
    <message>
        <source>Waiting on the link: {time_share.link}</source>
        <translation>링크 대기: {time_share.link}</translation>
    </message>
    <message>
        <source>With {training.accumulation} passes a step, two Sparks are {training_seconds@2 / training_seconds} as fast as one again. The price is a batch of {samples_per_step} samples, which your recipe may not want.</source>
        <translation>스텝마다 {training.accumulation}번 누적하니 두 대의 속도가 다시 한 대의 {training_seconds@2 / training_seconds}가 됩니다. 대신 배치가 샘플 {samples_per_step}개로 커져 레시피에 맞지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>Back to one pass a step, on the slow link. [LoRA](lora) trains {trainable_parameters@solved} weights in place of {trainable_parameters}.</source>
        <translation>느린 링크는 그대로 두고 누적을 없앴습니다. [LoRA](lora)는 가중치 {trainable_parameters}개 대신 {trainable_parameters@solved}개만 학습합니다.</translation>
    </message>
    <message>
        <source>How much of its step will wait on the link?</source>
        <translation>LoRA 스텝은 링크를 얼마나 기다릴까요?</translation>
    </message>
    <message>
        <source>Most of it, as now</source>
        <translation>지금처럼 대부분</translation>
    </message>
    <message>
        <source>About half</source>
        <translation>절반쯤</translation>
    </message>
    <message>
        <source>Very little</source>
        <translation>아주 조금</translation>
    </message>
    <message>
        <source>{time_share.link}, down from {time_share.link@start}. Only trained weights have gradients to send, so a slow network can be enough for LoRA.</source>
        <translation>{time_share.link@start}에서 {time_share.link}로 줄었습니다. 학습하는 가중치의 그래디언트만 보내면 되므로, LoRA에는 느린 네트워크로도 충분할 수 있습니다.</translation>
    </message>
    <message>
        <source>Common claims about the Spark&apos;s bandwidth</source>
        <translation>Spark 대역폭에 관한 통념</translation>
    </message>
    <message>
        <source>Bandwidth limits work with few FLOPs per byte, whatever the size of the model.</source>
        <translation>모델 크기와 상관없이, 바이트당 FLOP이 적은 일은 대역폭이 병목입니다.</translation>
    </message>
    <message>
        <source>To test a claim, ask whether fewer bytes really cross the memory bus.</source>
        <translation>주장을 검증하려면 메모리 버스를 지나는 바이트가 정말 줄어드는지 보세요.</translation>
    </message>
    <message>
        <source>Most ways to save memory save capacity, not traffic.</source>
        <translation>메모리를 아끼는 방법은 대부분 트래픽이 아니라 용량을 아낍니다.</translation>
    </message>
    <message>
        <source>“It is enough for small models, and limits large ones”</source>
        <translation>“작은 모델에는 충분하고, 큰 모델에서 병목이 된다”</translation>
    </message>
    <message>
        <source>The map will show how much of a LoRA step waits on the Spark&apos;s {bandwidth}, for each size of model and length of sample.</source>
        <translation>이 히트맵은 모델 크기와 샘플 길이별로 LoRA 스텝이 Spark의 {bandwidth} 메모리를 얼마나 기다리는지 보여 줍니다.</translation>
    </message>
    <message>
        <source>Is the claim true?</source>
        <translation>이 주장은 맞을까요?</translation>
    </message>
    <message>
        <source>True</source>
        <translation>맞다</translation>
    </message>
    <message>
        <source>Partly true</source>
        <translation>일부만 맞다</translation>
    </message>
    <message>
        <source>False</source>
        <translation>틀리다</translation>
    </message>
    <message>
        <source>It is the other way round: {time_share.bandwidth@start} at {parameters@start}, and {time_share.bandwidth} at {parameters}. Wider layers do more arithmetic for each byte. A large model is memory-bound only with few tokens at once, as in [decode](decode).

In the dark corner, the work is so small that [overhead](overhead) limits it.</source>
        <translation>오히려 반대입니다. {parameters@start}에서는 {time_share.bandwidth@start}, {parameters}에서는 {time_share.bandwidth}입니다. 층이 넓을수록 바이트당 연산이 많기 때문입니다. 큰 모델은 [디코드](decode)처럼 한 번에 처리하는 토큰이 적을 때만 메모리 바운드입니다.

어두운 구석은 일이 너무 작아 [오버헤드](overhead)가 병목인 곳입니다.</translation>
    </message>
    <message>
        <source>“Lower precision needs more bandwidth”</source>
        <translation>“정밀도를 낮추면 대역폭이 더 필요하다”</translation>
    </message>
    <message>
        <source>FP4 gives the Spark&apos;s [tensor cores](tensor-core) {peak@solved / peak} the peak of BF16, on the same memory.</source>
        <translation>FP4를 쓰면 메모리는 그대로인 채 Spark [텐서 코어](tensor-core)의 최대 성능이 BF16의 {peak@solved / peak}가 됩니다.</translation>
    </message>
    <message>
        <source>It moves no more bytes, {step.bytes} against {step.bytes@start}, and runs at {speedup} the speed. But it would need more bandwidth to use its peak: the ridge moved to {ridge}, and the wait on memory grew from {time_share.bandwidth@start} to {time_share.bandwidth} of the step.</source>
        <translation>옮기는 양은 {step.bytes@start}에서 {step.bytes}로 늘지 않고, 속도는 기존의 {speedup}입니다. 하지만 최대 성능을 다 쓰려면 대역폭이 더 필요합니다. 릿지가 {ridge}로 옮겨 가 메모리 대기가 {time_share.bandwidth@start}에서 {time_share.bandwidth}로 늘었습니다.</translation>
    </message>
    <message>
        <source>“Gradient accumulation relieves it”</source>
        <translation>“그래디언트 누적이 부담을 덜어 준다”</translation>
    </message>
    <message>
        <source>This job trains all of a {parameters} model, one sample at a time. {time_share.bandwidth} of its step waits on memory.</source>
        <translation>{parameters} 모델을 샘플 하나씩 전체 학습하는 작업입니다. 스텝의 {time_share.bandwidth}가 메모리 대기입니다.</translation>
    </message>
    <message>
        <source>The wait fell to {time_share.bandwidth}, but only because the optimizer runs less often: its share went from {optimizer.share@start} to {optimizer.share}. Each pass still fetches all the weights. LoRA, whose optimizer is tiny, has next to nothing to gain.</source>
        <translation>대기는 {time_share.bandwidth}로 줄었지만 옵티마이저가 덜 자주 돌기 때문일 뿐입니다. 그 비중이 {optimizer.share@start}에서 {optimizer.share}가 되었습니다. 패스마다 가중치를 모두 가져오는 것은 그대로입니다. 옵티마이저가 아주 작은 LoRA는 얻을 것이 거의 없습니다.</translation>
    </message>
    <message>
        <source>“Offloading relieves it”</source>
        <translation>“오프로딩이 부담을 덜어 준다”</translation>
    </message>
    <message>
        <source>The Spark&apos;s CPU has no memory of its own, so the only other place for the optimizer&apos;s state is the SSD.</source>
        <translation>Spark의 CPU에는 따로 메모리가 없어서, 옵티마이저 상태를 옮겨 둘 곳은 SSD뿐입니다.</translation>
    </message>
    <message>
        <source>Under **Offload**, tick the optimizer.</source>
        <translation>**오프로드**에서 옵티마이저를 선택하세요.</translation>
    </message>
    <message>
        <source>The bytes now take a far thinner pipe, and {time_share.link} of the step waits for them. The run takes {training_seconds} in place of {training_seconds@start}. Offloading buys capacity, here {reserved_bytes} for {reserved_bytes@start}, and never bandwidth.</source>
        <translation>이제 바이트가 훨씬 가는 파이프로 다녀 스텝의 {time_share.link}가 그것을 기다립니다. {training_seconds@start} 걸리던 학습이 {training_seconds} 걸립니다. 필요한 메모리는 {reserved_bytes@start}에서 {reserved_bytes}로 줄었습니다. 오프로딩으로 얻는 것은 용량이지 대역폭이 아닙니다.</translation>
    </message>
    <message>
        <source>“Pruning relieves it”</source>
        <translation>“가지치기가 부담을 덜어 준다”</translation>
    </message>
    <message>
        <source>2:4 [pruning](pruning) sets half of the weights to zero, in the pattern that the Spark&apos;s circuits can skip.</source>
        <translation>2:4 [가지치기](pruning)는 Spark의 회로가 건너뛸 수 있는 패턴으로 가중치의 절반을 0으로 만듭니다.</translation>
    </message>
    <message>
        <source>In training, this kind saves arithmetic, and no bytes: a step still moves {step.bytes}. So the wait on memory grew from {time_share.bandwidth@start} to {time_share.bandwidth}. Only structured pruning, which leaves a smaller model, moves less.</source>
        <translation>학습에서 이 방식은 연산만 줄이고 바이트는 줄이지 못해, 한 스텝에 여전히 {step.bytes}를 옮깁니다. 그래서 메모리 대기가 {time_share.bandwidth@start}에서 {time_share.bandwidth}로 늘었습니다. 옮기는 양이 줄어드는 것은 모델 자체가 작아지는 구조적 가지치기뿐입니다.</translation>
    </message>
    <message>
        <source>“Quantization relieves it”</source>
        <translation>“양자화가 부담을 덜어 준다”</translation>
    </message>
    <message>
        <source>QLoRA keeps the frozen weights in 4 bits in place of 16.</source>
        <translation>QLoRA는 동결 가중치를 16비트 대신 4비트로 저장합니다.</translation>
    </message>
    <message>
        <source>Not in training: the weights are unpacked before each matmul, so a step moves {step.bytes} in place of {step.bytes@start}, at {speedup} the speed. It is true of [decode](decode), which reads the packed weights and little else.</source>
        <translation>학습에서는 아닙니다. 행렬 곱마다 가중치를 풀어야 해서 한 스텝에 {step.bytes@start} 대신 {step.bytes}를 옮기고, 속도는 기존의 {speedup}입니다. 압축된 가중치 말고는 읽을 것이 거의 없는 [디코드](decode)에서는 맞는 말입니다.</translation>
    </message>
    <message>
        <source>“Sharing the machine hurts”</source>
        <translation>“장비를 나눠 쓰면 느려진다”</translation>
    </message>
    <message>
        <source>Another program takes half of the Spark&apos;s bandwidth, and none of its arithmetic. Your job&apos;s matmuls lie right of the ridge.</source>
        <translation>다른 프로그램이 연산은 쓰지 않고 Spark 대역폭의 절반을 가져갑니다. 내 작업의 행렬 곱은 릿지 오른쪽에 있습니다.</translation>
    </message>
    <message>
        <source>The run takes {training_seconds} in place of {training_seconds@start}. The slope fell, and with it every dot that lies near it. The wait on memory grew from {time_share.bandwidth@start} to {time_share.bandwidth} of the step.</source>
        <translation>{training_seconds@start} 걸리던 학습이 {training_seconds} 걸립니다. 경사 구간이 내려가면서 그 근처의 점도 모두 내려갔습니다. 메모리 대기는 스텝의 {time_share.bandwidth@start}에서 {time_share.bandwidth}로 늘었습니다.</translation>
    </message>
    <message>
        <source>On one chip, memory-bound work gets faster only by moving fewer bytes.</source>
        <translation>같은 칩에서 메모리 바운드인 일을 빠르게 하려면 옮기는 바이트를 줄여야 합니다.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>{0} is not allowed. Use an object in braces.</source>
        <translation>{0}: 허용되지 않습니다. 중괄호로 묶은 객체를 쓰세요.</translation>
    </message>
    <message>
        <source>The key {0} is missing or empty.</source>
        <translation>{0} 키가 없거나 비어 있습니다.</translation>
    </message>
    <message>
        <source>{0} has {1} items, but may have at most {2}.</source>
        <translation>{0}의 항목이 {1}개입니다. 최대 {2}개까지 가능합니다.</translation>
    </message>
    <message>
        <source>Step {0}</source>
        <translation>{0}단계</translation>
    </message>
    <message>
        <source>{0} is not allowed after @. Use start, solved, or the number of a scenario, from 1 to {1}.</source>
        <translation>{0}: @ 뒤에 올 수 없습니다. start, solved 또는 1부터 {1}까지의 시나리오 번호를 쓰세요.</translation>
    </message>
    <message>
        <source>{0} is not allowed after &quot;in&quot;. Use % or GB.</source>
        <translation>{0}: &quot;in&quot; 뒤에 올 수 없습니다. % 또는 GB를 쓰세요.</translation>
    </message>
    <message>
        <source>{0} is not a condition. Compare a value with a plain number by &lt;, &lt;=, &gt;, &gt;=, = or ~, or with a choice by =.</source>
        <translation>{0}: 조건식이 아닙니다. 값을 &lt;, &lt;=, &gt;, &gt;=, =, ~로 단위 없는 숫자와 비교하거나 =로 선택 항목과 비교하세요.</translation>
    </message>
    <message>
        <source>{0} is not in the glossary. Did you mean {1}?</source>
        <translation>{0}: 용어집에 없습니다. 가장 비슷한 이름은 {1}입니다.</translation>
    </message>
    <message>
        <source>The brace at {0} is never closed.</source>
        <translation>{0}의 중괄호가 닫히지 않았습니다.</translation>
    </message>
    <message>
        <source>fits</source>
        <translation>실행 가능</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>메모리 부족</translation>
    </message>
    <message>
        <source>{0} is not a setting or a result. Did you mean {1}?</source>
        <translation>{0}: 설정이나 결과가 아닙니다. 가장 비슷한 이름은 {1}입니다.</translation>
    </message>
    <message>
        <source>Step {0}: the goal is met before anything is changed.</source>
        <translation>{0}단계: 아무것도 바꾸기 전에 목표가 이미 달성되어 있습니다.</translation>
    </message>
    <message>
        <source>Step {0}: {1} does not hold for the solution, which gives {2}.</source>
        <translation>{0}단계: 모범 답안에서 {1} 조건이 성립하지 않습니다. 실제 값은 {2}입니다.</translation>
    </message>
    <message>
        <source>A scenario was added or removed. Undo that, or restart the step.</source>
        <translation>시나리오가 추가되거나 삭제되었습니다. 변경을 취소하거나 이 단계를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>“{0}” is not part of this step. Undo that change, or restart the step.</source>
        <translation>“{0}” 설정은 이 단계에서 다루지 않습니다. 변경을 취소하거나 이 단계를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>The answer: {0}</source>
        <translation>정답: {0}</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>답하지 않음</translation>
    </message>
    <message>
        <source>Right at the first try.</source>
        <translation>한 번에 맞혔습니다.</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>하지 않음</translation>
    </message>
    <message>
        <source>Solved alone</source>
        <translation>스스로 해결</translation>
    </message>
    <message>
        <source>Solved with Show Me</source>
        <translation>풀이 보기로 해결</translation>
    </message>
    <message>
        <source>What happened: {0}</source>
        <translation>결과: {0}</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>요약</translation>
    </message>
    <message>
        <source>Answers, attempt {0}</source>
        <translation>답안, {0}회차</translation>
    </message>
    <message>
        <source>Answers, attempt {0}, not finished</source>
        <translation>답안, {0}회차, 미완료</translation>
    </message>
    <message>
        <source>Handout with the key</source>
        <translation>학습지(정답 포함)</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>학습지</translation>
    </message>
    <message>
        <source>Name: {0}</source>
        <translation>이름: {0}</translation>
    </message>
    <message>
        <source>{0} is not allowed. Use a percentage such as &quot;5%&quot;, or a plain number in the unit of the answer.</source>
        <translation>{0} 값은 허용되지 않습니다. &quot;5%&quot; 같은 백분율이나, 답과 같은 단위의 숫자를 쓰세요.</translation>
    </message>
    <message>
        <source>{0} gives no number in this step.</source>
        <translation>이 단계에서 {0} 식은 숫자가 되지 않습니다.</translation>
    </message>
    <message>
        <source>A question takes either choices and answer, or number, unit and tolerance.</source>
        <translation>질문에는 choices와 answer를 쓰거나 number, unit, tolerance를 쓰세요. 함께 쓸 수는 없습니다.</translation>
    </message>
    <message>
        <source>The answer is {0}, so its unit must be one of {1}.</source>
        <translation>답이 {0}이므로 단위는 다음 중 하나여야 합니다: {1}.</translation>
    </message>
    <message>
        <source>{0} is not a number in the unit asked for. Write it like 1,250 or 0.5.</source>
        <translation>{0} 값은 요청한 단위의 숫자가 아닙니다. 1,250이나 0.5처럼 쓰세요.</translation>
    </message>
    <message>
        <source>A number, within {0}</source>
        <translation>숫자, 허용 오차 {0}</translation>
    </message>
    <message>
        <source>A number in {0}, within {1}</source>
        <translation>{0} 단위의 숫자, 허용 오차 {1}</translation>
    </message>
    <message>
        <source>Score: {0} of {1}</source>
        <translation>점수: {1}점 만점에 {0}점</translation>
    </message>
    <message>
        <source>Right at the first try: {0} of {1}</source>
        <translation>한 번에 맞힌 문제: {1}개 중 {0}개</translation>
    </message>
    <message>
        <source>Not answered: {0}</source>
        <translation>답하지 않은 문제: {0}개</translation>
    </message>
    <message>
        <source>Tasks solved alone: {0} of {1}</source>
        <translation>스스로 해결한 과제: {1}개 중 {0}개</translation>
    </message>
    <message>
        <source>Solved with Show Me: {0}</source>
        <translation>풀이 보기로 해결한 과제: {0}개</translation>
    </message>
    <message>
        <source>Steps to look at again: {0}</source>
        <translation>다시 볼 단계: {0}</translation>
    </message>
    <message>
        <source>Sketch your prediction here.</source>
        <translation>예상을 여기에 그려 보세요.</translation>
    </message>
</context>
<context>
    <name>ModelImport</name>
    <message>
        <source>Import a Model</source>
        <translation>모델 가져오기</translation>
    </message>
    <message>
        <source>Hugging Face configs (*.json);;All files (*)</source>
        <translation>Hugging Face config 파일 (*.json);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>%1 is not a Hugging Face config.json. Use File &gt; Open for scenarios.</source>
        <translation>%1 파일은 Hugging Face config.json이 아닙니다. 시나리오는 파일 &gt; 열기로 여세요.</translation>
    </message>
    <message>
        <source>Import Model</source>
        <translation>모델 가져오기</translation>
    </message>
    <message>
        <source>The model was not imported.</source>
        <translation>모델을 가져오지 못했습니다.</translation>
    </message>
    <message>
        <source>&amp;Estimate by Size…</source>
        <translation>크기로 추정(&amp;E)…</translation>
    </message>
    <message>
        <source>Estimate by Size</source>
        <translation>크기로 추정</translation>
    </message>
    <message>
        <source>That size cannot be used.</source>
        <translation>그 크기는 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>This config names no model type.</source>
        <translation>이 config에는 모델 유형이 없습니다.</translation>
    </message>
    <message>
        <source>The model type %1 is not modelled.</source>
        <translation>%1 유형의 모델은 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>A Llama-like model of the same size can give a rough estimate.</source>
        <translation>같은 크기의 Llama형 모델로 대략 추정할 수 있습니다.</translation>
    </message>
    <message>
        <source>The model is imported.</source>
        <translation>모델을 가져왔습니다.</translation>
    </message>
    <message>
        <source>These sizes are worked out roughly from the config.
Correct them if the model&apos;s page gives others.</source>
        <translation>이 크기는 config에서 대략 계산한 값입니다.
모델 페이지의 값과 다르면 고쳐 주세요.</translation>
    </message>
    <message>
        <source>How many parameters does the model have? For example, 7B.</source>
        <translation>모델의 파라미터는 몇 개입니까? 예: 7B</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>compute</source>
        <translation>연산</translation>
    </message>
    <message>
        <source>memory bandwidth</source>
        <translation>메모리 대역폭</translation>
    </message>
    <message>
        <source>links</source>
        <translation>링크</translation>
    </message>
    <message>
        <source>input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>overhead</source>
        <translation>오버헤드</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>그래디언트</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>옵티마이저</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>활성값</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>기타</translation>
    </message>
    <message>
        <source>Query, key and value matmuls</source>
        <translation>쿼리·키·값 행렬 곱</translation>
    </message>
    <message>
        <source>Attention output matmul</source>
        <translation>어텐션 출력 행렬 곱</translation>
    </message>
    <message>
        <source>MLP input matmuls</source>
        <translation>MLP 입력 행렬 곱</translation>
    </message>
    <message>
        <source>MLP output matmul</source>
        <translation>MLP 출력 행렬 곱</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>라우터</translation>
    </message>
    <message>
        <source>Expert input matmuls</source>
        <translation>전문가 입력 행렬 곱</translation>
    </message>
    <message>
        <source>Expert output matmuls</source>
        <translation>전문가 출력 행렬 곱</translation>
    </message>
    <message>
        <source>Convolutions</source>
        <translation>합성곱</translation>
    </message>
    <message>
        <source>Dense layers</source>
        <translation>완전 연결층</translation>
    </message>
    <message>
        <source>LoRA adapters</source>
        <translation>LoRA 어댑터</translation>
    </message>
    <message>
        <source>Patch embedding</source>
        <translation>패치 임베딩</translation>
    </message>
    <message>
        <source>Output head</source>
        <translation>출력 헤드</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>임베딩</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>어텐션</translation>
    </message>
    <message>
        <source>Attention softmax</source>
        <translation>어텐션 소프트맥스</translation>
    </message>
    <message>
        <source>Feature interaction</source>
        <translation>특성 상호작용</translation>
    </message>
    <message>
        <source>Norms</source>
        <translation>정규화</translation>
    </message>
    <message>
        <source>Rotary embedding</source>
        <translation>로터리 임베딩</translation>
    </message>
    <message>
        <source>Activation functions</source>
        <translation>활성화 함수</translation>
    </message>
    <message>
        <source>Residual sums</source>
        <translation>잔차 합</translation>
    </message>
    <message>
        <source>Expert routing</source>
        <translation>전문가 라우팅</translation>
    </message>
    <message>
        <source>Precision casts</source>
        <translation>정밀도 형 변환</translation>
    </message>
    <message>
        <source>Dequantization</source>
        <translation>역양자화</translation>
    </message>
    <message>
        <source>2:4 compression</source>
        <translation>2:4 압축</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>손실 계산</translation>
    </message>
    <message>
        <source>Gradient accumulation</source>
        <translation>그래디언트 누적</translation>
    </message>
    <message>
        <source>Muon orthogonalization</source>
        <translation>Muon 직교화</translation>
    </message>
    <message>
        <source>Optimizer on the CPU</source>
        <translation>옵티마이저(CPU)</translation>
    </message>
    <message>
        <source>Weight offloading</source>
        <translation>가중치 오프로딩</translation>
    </message>
    <message>
        <source>Gradient offloading</source>
        <translation>그래디언트 오프로딩</translation>
    </message>
    <message>
        <source>Optimizer offloading</source>
        <translation>옵티마이저 오프로딩</translation>
    </message>
    <message>
        <source>Activation offloading</source>
        <translation>활성값 오프로딩</translation>
    </message>
    <message>
        <source>Gradient exchange</source>
        <translation>그래디언트 교환</translation>
    </message>
    <message>
        <source>Weight gathering</source>
        <translation>가중치 수집</translation>
    </message>
    <message>
        <source>Tensor-parallel exchange</source>
        <translation>텐서 병렬 교환</translation>
    </message>
    <message>
        <source>Pipeline transfers</source>
        <translation>파이프라인 전송</translation>
    </message>
    <message>
        <source>Embedding exchange</source>
        <translation>임베딩 교환</translation>
    </message>
    <message>
        <source>Waiting for the CPU</source>
        <translation>CPU 대기</translation>
    </message>
    <message>
        <source>Pipeline bubble</source>
        <translation>파이프라인 버블</translation>
    </message>
    <message>
        <source>Waiting for other devices</source>
        <translation>다른 장치 대기</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Matmuls</source>
        <translation>행렬 곱</translation>
    </message>
    <message>
        <source>Norms and activations</source>
        <translation>정규화와 활성화 함수</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>형 변환</translation>
    </message>
    <message>
        <source>Recomputation</source>
        <translation>재계산</translation>
    </message>
    <message>
        <source>Offloading</source>
        <translation>오프로딩</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>통신</translation>
    </message>
    <message>
        <source>Whole step</source>
        <translation>스텝 전체</translation>
    </message>
    <message>
        <source>Gradient clipping</source>
        <translation>그래디언트 클리핑</translation>
    </message>
    <message>
        <source>Standing idle</source>
        <translation>유휴 시간</translation>
    </message>
    <message>
        <source>Mixer input matmuls</source>
        <translation>믹서 입력 행렬 곱</translation>
    </message>
    <message>
        <source>Mixer output matmul</source>
        <translation>믹서 출력 행렬 곱</translation>
    </message>
    <message>
        <source>Per-layer input matmuls</source>
        <translation>층별 입력 행렬 곱</translation>
    </message>
    <message>
        <source>Expert latent matmuls</source>
        <translation>전문가 잠재 행렬 곱</translation>
    </message>
    <message>
        <source>Merging the experts&apos; adapters</source>
        <translation>전문가 어댑터 병합</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>스캔</translation>
    </message>
    <message>
        <source>Short convolution</source>
        <translation>짧은 합성곱</translation>
    </message>
    <message>
        <source>Expert-parallel exchange</source>
        <translation>전문가 병렬 교환</translation>
    </message>
    <message>
        <source>Context-parallel exchange</source>
        <translation>컨텍스트 병렬 교환</translation>
    </message>
    <message>
        <source>Scans</source>
        <translation>스캔</translation>
    </message>
    <message>
        <source>Copying the cache</source>
        <translation>캐시 복사</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>샘플링</translation>
    </message>
    <message>
        <source>Sending weights to the engine</source>
        <translation>엔진으로 가중치 전송</translation>
    </message>
    <message>
        <source>Taking turns with the engine</source>
        <translation>엔진과 메모리 교대</translation>
    </message>
    <message>
        <source>Scheduling requests</source>
        <translation>요청 스케줄링</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>캐시</translation>
    </message>
    <message>
        <source>Handover to the engine</source>
        <translation>엔진 인계</translation>
    </message>
    <message>
        <source>Prefill</source>
        <translation>프리필</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>디코드</translation>
    </message>
    <message>
        <source>Decode, long tail</source>
        <translation>디코드(롱테일)</translation>
    </message>
    <message>
        <source>Scoring by the reference</source>
        <translation>참조 모델의 점수 계산</translation>
    </message>
    <message>
        <source>Scoring by the policy</source>
        <translation>정책의 점수 계산</translation>
    </message>
    <message>
        <source>Policy training</source>
        <translation>정책 학습</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>업데이트</translation>
    </message>
    <message>
        <source>in the rollout</source>
        <translation>롤아웃 중</translation>
    </message>
    <message>
        <source>in training</source>
        <translation>학습 중</translation>
    </message>
    <message>
        <source>Optimizer state</source>
        <translation>옵티마이저 상태</translation>
    </message>
    <message>
        <source>Memory bus</source>
        <translation>메모리 버스</translation>
    </message>
    <message>
        <source>Host link</source>
        <translation>호스트 링크</translation>
    </message>
    <message>
        <source>The CPU&apos;s way to memory</source>
        <translation>CPU와 메모리 사이</translation>
    </message>
    <message>
        <source>SSD</source>
        <translation>SSD</translation>
    </message>
    <message>
        <source>Link to the peers in a node</source>
        <translation>노드 내 피어 링크</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>네트워크</translation>
    </message>
    <message>
        <source>{0} is not an operation. Did you mean {1}? The operations are {2}.</source>
        <translation>{0}: 없는 오퍼레이션입니다. 가장 비슷한 이름은 {1}입니다. 오퍼레이션 목록: {2}.</translation>
    </message>
</context>
<context>
    <name>Payback</name>
    <message>
        <source>{0} run a month</source>
        <translation>월 {0}회 실행</translation>
    </message>
    <message>
        <source>{0} runs a month</source>
        <translation>월 {0}회 실행</translation>
    </message>
    <message>
        <source>{0} (rented)</source>
        <translation>{0}(임대)</translation>
    </message>
    <message>
        <source>No scenario can do these runs at a known cost.</source>
        <translation>비용을 계산할 수 있는 시나리오 중에는 이만큼 실행할 수 있는 것이 없습니다.</translation>
    </message>
    <message>
        <source>{0} for {1}</source>
        <translation>{1} {0}</translation>
    </message>
    <message>
        <source>{0}, {1} costs {3} over {2}.</source>
        <translation>{0}, {1}의 {2}간 비용은 {3}입니다.</translation>
    </message>
    <message>
        <source>{0}, {1} costs least over {2}: {3}, against {4}.</source>
        <translation>{0}, {2}간 비용은 {1} 쪽이 {3}로 가장 적습니다. 그다음은 {4}입니다.</translation>
    </message>
    <message>
        <source>{0}, {1} costs least over {2}: {3}, against {4} and {5}.</source>
        <translation>{0}, {2}간 비용은 {1} 쪽이 {3}로 가장 적습니다. 그다음은 {4}, {5}입니다.</translation>
    </message>
    <message>
        <source>In nonstop use ({0})</source>
        <translation>쉬지 않고 쓸 때({0})</translation>
    </message>
    <message>
        <source>At {0}</source>
        <translation>{0} 기준</translation>
    </message>
    <message>
        <source>{0} never pays for itself against {1}, as its runs cost no less.</source>
        <translation>{0}의 구매 비용은 회수할 수 없습니다. 실행 비용이 {1}보다 싸지 않기 때문입니다.</translation>
    </message>
    <message>
        <source>{0} pays for itself against {1} after {2}, at run {3}.</source>
        <translation>{0}의 구매 비용은 {1} 대비 {2} 뒤, {3}번째 실행에서 회수됩니다.</translation>
    </message>
    <message>
        <source>{0} would pay for itself against {1} only after {2}; to do so within {3} takes {4}.</source>
        <translation>{0}의 구매 비용은 {1} 대비 {2} 뒤에야 회수됩니다. {3} 안에 회수하려면 {4}이 필요합니다.</translation>
    </message>
    <message>
        <source>{0} would pay for itself against {1} only after {2}, and not within {3} even in nonstop use.</source>
        <translation>{0}의 구매 비용은 {1} 대비 {2} 뒤에야 회수되며, 쉬지 않고 써도 {3} 안에는 회수되지 않습니다.</translation>
    </message>
    <message>
        <source>{0} on {1}</source>
        <translation>{1}에서 {0}</translation>
    </message>
    <message>
        <source>A run takes {0}.</source>
        <translation>1회 실행 시간: {0}.</translation>
    </message>
    <message>
        <source>{0} (at most {1})</source>
        <translation>{0}(최대 {1})</translation>
    </message>
    <message>
        <source>Left out, as the job does not fit in memory: {0}.</source>
        <translation>메모리가 부족해 제외했습니다: {0}.</translation>
    </message>
    <message>
        <source>Left out, as the runs do not fit into a month: {0}.</source>
        <translation>한 달 안에 다 실행할 수 없어 제외했습니다: {0}.</translation>
    </message>
    <message>
        <source>No runs a month are given, so this assumes as many as {0} can do.</source>
        <translation>월 실행 횟수를 지정하지 않아 {0}에서 가능한 최대 횟수로 가정합니다.</translation>
    </message>
    <message>
        <source>The scenarios differ in their use; here all do {0}.</source>
        <translation>시나리오마다 사용량이 다르지만 여기서는 모두 {0}으로 계산합니다.</translation>
    </message>
    <message>
        <source>The scenarios do not all do the same work in a run.</source>
        <translation>1회 실행에서 처리하는 양이 시나리오마다 다릅니다.</translation>
    </message>
    <message>
        <source>Each run has as many steps as take in the baseline&apos;s data.</source>
        <translation>각 실행의 스텝 수는 기준 시나리오와 같은 양의 데이터를 처리하도록 맞췄습니다.</translation>
    </message>
    <message>
        <source>The lifetimes differ, and only the shortest is counted.</source>
        <translation>수명이 서로 달라 가장 짧은 기간만 계산합니다.</translation>
    </message>
    <message>
        <source>Electricity is left out where the power is unknown: {0}.</source>
        <translation>전력을 알 수 없어 전기 요금을 뺐습니다: {0}.</translation>
    </message>
    <message>
        <source>Resale, idle power and the host computer are not counted.</source>
        <translation>중고 판매, 대기 전력, 호스트 컴퓨터는 계산하지 않습니다.</translation>
    </message>
    <message>
        <source>Unknown cost; a run takes {0}</source>
        <translation>비용 알 수 없음, 1회 실행에 {0}</translation>
    </message>
    <message>
        <source>{0} up front, then {1} a run of {2}</source>
        <translation>초기 비용 {0}, 이후 1회({2})당 {1}</translation>
    </message>
    <message>
        <source>{1} a run of {2}</source>
        <translation>1회({2})당 {1}</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>임대</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>구매</translation>
    </message>
    <message>
        <source>Already own</source>
        <translation>이미 보유</translation>
    </message>
    <message>
        <source>Own {0}, rent {1}</source>
        <translation>{0}대 보유, {1}대 임대</translation>
    </message>
    <message>
        <source>Own {0}, buy {1}</source>
        <translation>{0}대 보유, {1}대 구매</translation>
    </message>
    <message>
        <source>Own 1, buy a second</source>
        <translation>1대 보유, 1대 더 구매</translation>
    </message>
    <message>
        <source>Buy just one</source>
        <translation>1대만 구매</translation>
    </message>
    <message>
        <source>Rent just one</source>
        <translation>1대만 임대</translation>
    </message>
    <message>
        <source>{0} (already owned)</source>
        <translation>{0}(이미 보유)</translation>
    </message>
    <message>
        <source>Left out, as the price or the power is unknown: {0}. Enter it under Costs.</source>
        <translation>가격이나 전력을 알 수 없어 제외했습니다: {0}. 비용 항목에 입력하세요.</translation>
    </message>
</context>
<context>
    <name>PresetNotes</name>
    <message>
        <source>It is sold as 128 GB. CUDA sees 119.7 to 121.6 GiB, which the operating system shares.</source>
        <translation>128 GB로 판매됩니다. CUDA에는 119.7~121.6 GiB가 보이며, 이를 운영 체제와 함께 씁니다.</translation>
    </message>
    <message>
        <source>NVIDIA publishes one tensor rate: 1 PFLOP/s in FP4 with 2:4 sparsity. The dense peaks are derived by halving it; tests of single instructions reach 511 (FP4), 238 to 247 (FP8) and 119 to 123 TFLOP/s (BF16). TF32 is assumed to be half of BF16, and FP32 is a third party&apos;s figure.</source>
        <translation>NVIDIA가 공개한 텐서 성능은 2:4 희소성을 적용한 FP4 1 PFLOP/s 하나뿐입니다. 밀집 최대 성능은 이를 절반씩 나누어 유도했습니다. 단일 명령어 시험에서는 511(FP4), 238~247(FP8), 119~123 TFLOP/s(BF16)가 나옵니다. TF32는 BF16의 절반으로 가정했고, FP32는 제3자가 제시한 수치입니다.</translation>
    </message>
    <message>
        <source>FP4 matmuls reach 356 to 375 TFLOP/s in CUTLASS, but 117 to 133 through Transformer Engine, which also restricts MXFP8 and NVFP4 training on this chip (NVIDIA/TransformerEngine issue 2304).</source>
        <translation>FP4 행렬 곱은 CUTLASS에서 356~375 TFLOP/s를 내지만 Transformer Engine에서는 117~133에 그칩니다. Transformer Engine은 이 칩에서 MXFP8과 NVFP4 학습도 제한합니다(NVIDIA/TransformerEngine 이슈 2304).</translation>
    </message>
    <message>
        <source>It has no FP4 units. The 480 GB in its product name are the host&apos;s LPDDR5X, behind NVLink-C2C.</source>
        <translation>FP4 유닛이 없습니다. 제품명의 480 GB는 NVLink-C2C 너머에 있는 호스트의 LPDDR5X입니다.</translation>
    </message>
    <message>
        <source>Its capacity is listed as 141 or 144 GB; no reading from a device was found.</source>
        <translation>용량은 141 GB 또는 144 GB로 표기됩니다. 실제 장치에서 읽은 값은 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>256 GH200 chips, all on NVLink. The figures are those of one chip.</source>
        <translation>GH200 칩 256개가 모두 NVLink로 연결되어 있습니다. 수치는 칩 하나의 값입니다.</translation>
    </message>
    <message>
        <source>Some articles give it 1.6 TB/s of memory bandwidth. No source bears that out: each GPU has 4 TB/s, and 1.6 TB/s is the figure of the A100 40GB.</source>
        <translation>일부 기사는 메모리 대역폭을 1.6 TB/s라고 하지만 이를 뒷받침하는 출처는 없습니다. 각 GPU는 4 TB/s이고, 1.6 TB/s는 A100 40GB의 수치입니다.</translation>
    </message>
    <message>
        <source>It has no BF16 or TF32 units. This is the 32 GB model.</source>
        <translation>BF16과 TF32 유닛이 없습니다. 32 GB 모델 기준입니다.</translation>
    </message>
    <message>
        <source>It has no FP8 units.</source>
        <translation>FP8 유닛이 없습니다.</translation>
    </message>
    <message>
        <source>The datasheet&apos;s 309.7 TFLOP/s counts sparsity.</source>
        <translation>데이터시트의 309.7 TFLOP/s는 희소성을 포함한 값입니다.</translation>
    </message>
    <message>
        <source>BF16 matmuls measure 230 to 270 TFLOP/s, far below the rated 362.</source>
        <translation>BF16 행렬 곱의 측정값은 230~270 TFLOP/s로, 정격인 362보다 훨씬 낮습니다.</translation>
    </message>
    <message>
        <source>The product page&apos;s 1,979 (BF16) and 3,958 TFLOP/s (FP8) count sparsity.</source>
        <translation>제품 페이지의 1,979(BF16)와 3,958 TFLOP/s(FP8)는 희소성을 포함한 값입니다.</translation>
    </message>
    <message>
        <source>BF16 matmuls measure only 59% to 66% of the peak.</source>
        <translation>BF16 행렬 곱의 측정값은 최대 성능의 59~66%에 그칩니다.</translation>
    </message>
    <message>
        <source>BF16 training accumulates in FP32, which a GeForce card runs at half its advertised tensor rate. The card boosts above its rated clock, so measured matmuls exceed the peak.</source>
        <translation>BF16 학습은 FP32로 누산하는데, GeForce 카드는 이를 광고된 텐서 성능의 절반으로 실행합니다. 부스트 클럭이 정격보다 높아 행렬 곱 측정값은 최대 성능을 넘습니다.</translation>
    </message>
    <message>
        <source>Early white papers gave 660.6 TFLOP/s for FP8 with FP32 accumulation; version 2.02 corrects that to 330.3.</source>
        <translation>초기 백서는 FP32 누산 FP8을 660.6 TFLOP/s로 적었으나, 2.02판에서 330.3으로 정정했습니다.</translation>
    </message>
    <message>
        <source>The advertised 3,352 AI TOPS are sparse FP4. One report measures block-scaled MXFP8 above the FP8 peak.</source>
        <translation>광고된 3,352 AI TOPS는 희소 FP4 기준입니다. 블록 스케일 MXFP8이 FP8 최대 성능을 넘었다는 측정 보고가 한 건 있습니다.</translation>
    </message>
    <message>
        <source>Some sites halve its BF16 peak to 251.9 TFLOP/s, which the measured 418 rules out. The Max-Q edition is slower, at 438.9.</source>
        <translation>일부 사이트는 BF16 최대 성능을 절반인 251.9 TFLOP/s로 적지만, 측정값 418과 맞지 않습니다. Max-Q 에디션은 438.9로 더 느립니다.</translation>
    </message>
    <message>
        <source>Apple publishes no FLOP/s for the GPU, so the peaks are measured rates. The 34 TFLOP/s that some sites give for FP16 are not borne out: it measures about the same as FP32.</source>
        <translation>Apple은 GPU의 FLOP/s를 공개하지 않으므로 최대 성능은 측정값입니다. 일부 사이트가 FP16에 제시하는 34 TFLOP/s는 근거가 없으며, 실제로는 FP32와 비슷하게 측정됩니다.</translation>
    </message>
    <message>
        <source>240 W is the rating of the power supply; the highest reading found for a whole system is 156 W, in inference. It cost 3,999 USD at launch.</source>
        <translation>240 W는 전원 공급 장치의 정격입니다. 확인된 시스템 전체 소비 전력의 최고치는 추론 시 156 W입니다. 출시가는 3,999 USD였습니다.</translation>
    </message>
    <message>
        <source>ASUS, Dell, HP, Lenovo, MSI, Gigabyte and Acer sell the same computer under their own names.</source>
        <translation>ASUS, Dell, HP, Lenovo, MSI, Gigabyte, Acer도 같은 컴퓨터를 자사 이름으로 판매합니다.</translation>
    </message>
    <message>
        <source>The module can be set to draw 450 to 1,000 W. The purchase price is a third party&apos;s estimate.</source>
        <translation>모듈의 소비 전력은 450~1,000 W로 설정할 수 있습니다. 구매 가격은 제3자의 추정치입니다.</translation>
    </message>
    <message>
        <source>The rent is one provider&apos;s, for the 16 GB card.</source>
        <translation>임대료는 한 업체의 16 GB 카드 요금입니다.</translation>
    </message>
    <message>
        <source>Its NVLink bridge joins two cards. More than two talk over PCIe.</source>
        <translation>NVLink 브리지는 카드 두 장만 잇습니다. 세 장 이상은 PCIe로 통신합니다.</translation>
    </message>
    <message>
        <source>By default, macOS gives the GPU three quarters of the memory.</source>
        <translation>macOS는 기본적으로 메모리의 4분의 3을 GPU에 줍니다.</translation>
    </message>
    <message>
        <source>Apple publishes no FLOP/s. The FP16 figure is a third party&apos;s estimate, and the others are assumed to equal it.</source>
        <translation>Apple은 FLOP/s를 공개하지 않습니다. FP16 수치는 제3자의 추정치이고, 나머지는 그와 같다고 가정했습니다.</translation>
    </message>
    <message>
        <source>Apple publishes no FLOP/s. The FP16 figure is one developer&apos;s measurement. BF16 is assumed to equal it, and FP32 that of an M4 Max.</source>
        <translation>Apple은 FLOP/s를 공개하지 않습니다. FP16 수치는 한 개발자의 측정값입니다. BF16은 그와 같고 FP32는 M4 Max와 같다고 가정했습니다.</translation>
    </message>
    <message>
        <source>The FP16 peak is half of NVIDIA&apos;s sparse figure, and BF16 is assumed to equal it. The memory is the nominal size.</source>
        <translation>FP16 최대 성능은 NVIDIA가 밝힌 희소 수치의 절반이고, BF16은 그와 같다고 가정했습니다. 메모리는 공칭 용량입니다.</translation>
    </message>
    <message>
        <source>The peaks are half of those in a reseller&apos;s copy of the datasheet, which appear to count sparsity. What it leaves out is assumed to be as in a B200. The memory is the nominal size.</source>
        <translation>최대 성능은 판매사가 올린 데이터시트 수치의 절반입니다. 그 수치는 희소성을 포함한 것으로 보입니다. 빠진 수치는 B200과 같다고 가정했습니다. 메모리는 공칭 용량입니다.</translation>
    </message>
    <message>
        <source>It has no BF16 or TF32 units. Of its 16 GB, about 15 GiB are usable.</source>
        <translation>BF16과 TF32 유닛이 없습니다. 16 GB 중 약 15 GiB를 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>The datasheet&apos;s 242 TFLOP/s in BF16 count sparsity.</source>
        <translation>데이터시트의 BF16 242 TFLOP/s는 희소성을 포함한 수치입니다.</translation>
    </message>
    <message>
        <source>TRL loads a model that is given by name in FP32, which doubles its weights. This estimate assumes that you set dtype to bfloat16.</source>
        <translation>TRL은 이름으로 지정한 모델을 FP32로 불러오므로 가중치가 두 배가 됩니다. 이 추정은 dtype을 bfloat16으로 설정했다고 가정합니다.</translation>
    </message>
</context>
<context>
    <name>Prices</name>
    <message>
        <source>bought at {0} and used for {1}; runs a month: {2}</source>
        <translation>{0}에 구매해 {1}간 사용, 월 실행 횟수 {2}</translation>
    </message>
    <message>
        <source>bought at {0} and used nonstop for {1}</source>
        <translation>{0}에 구매해 {1}간 쉬지 않고 사용</translation>
    </message>
    <message>
        <source>owned already, so only electricity</source>
        <translation>이미 보유해 전기 요금만 계산</translation>
    </message>
    <message>
        <source>rented at {0}</source>
        <translation>{0}에 임대</translation>
    </message>
    <message>
        <source>{0} owned already, and {1} {2}</source>
        <translation>{0}대는 이미 보유, {1}대는 {2}</translation>
    </message>
    <message>
        <source>Prices are as you entered them.</source>
        <translation>가격은 직접 입력한 값입니다.</translation>
    </message>
    <message>
        <source>Prices are of {0}.</source>
        <translation>가격은 {0} 기준입니다.</translation>
    </message>
    <message>
        <source>Prices are of {0}, but as you entered them for: {1}.</source>
        <translation>가격은 {0} 기준이며, 다음은 직접 입력한 값입니다: {1}.</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>&amp;Select All</source>
        <translation>모두 선택(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Step up</source>
        <translation>값 올리기(&amp;S)</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>값 내리기(&amp;D)</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Look in:</source>
        <translation>위치:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>파일 이름(&amp;N):</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>파일 형식:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>열기(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>선택(&amp;C)</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>폴더:</translation>
    </message>
    <message>
        <source>Directories</source>
        <translation>폴더</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>앞으로</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>상위 폴더</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>새 폴더 만들기</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>목록 보기</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>자세히 보기</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>이름 바꾸기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>숨김 파일 표시(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>새 폴더(&amp;N)</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>새 폴더</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 파일이 이미 있습니다.
바꾸시겠습니까?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
파일을 찾을 수 없습니다.
파일 이름이 올바른지 확인하세요.</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>수정한 날짜</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>컴퓨터</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>형식</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>확인(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>취소(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>Close without Saving</source>
        <translation>저장하지 않고 닫기</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>모두 선택</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Close without Saving</source>
        <translation>저장하지 않고 닫기</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>예(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>아니요(&amp;N)</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;Link Location</source>
        <translation>링크 주소 복사(&amp;L)</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>모두 선택</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>Parameters</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>Active parameters</source>
        <translation>활성 파라미터</translation>
    </message>
    <message>
        <source>Trainable parameters</source>
        <translation>학습 대상 파라미터</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>스텝 시간</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>스텝 수</translation>
    </message>
    <message>
        <source>Tokens per second</source>
        <translation>초당 토큰 수</translation>
    </message>
    <message>
        <source>Samples per second</source>
        <translation>초당 샘플 수</translation>
    </message>
    <message>
        <source>Training time</source>
        <translation>학습 시간</translation>
    </message>
    <message>
        <source>Memory in live tensors</source>
        <translation>사용 중인 텐서 메모리</translation>
    </message>
    <message>
        <source>Memory needed</source>
        <translation>필요한 메모리</translation>
    </message>
    <message>
        <source>Memory for weights</source>
        <translation>가중치 메모리</translation>
    </message>
    <message>
        <source>Memory for gradients</source>
        <translation>그래디언트 메모리</translation>
    </message>
    <message>
        <source>Memory for the optimizer</source>
        <translation>옵티마이저 메모리</translation>
    </message>
    <message>
        <source>Memory for activations</source>
        <translation>활성값 메모리</translation>
    </message>
    <message>
        <source>Other memory</source>
        <translation>기타 메모리</translation>
    </message>
    <message>
        <source>Offloaded memory</source>
        <translation>오프로드한 메모리</translation>
    </message>
    <message>
        <source>Usable memory</source>
        <translation>사용 가능한 메모리</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>에너지</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>비용</translation>
    </message>
    <message>
        <source>Time spent computing</source>
        <translation>연산 시간</translation>
    </message>
    <message>
        <source>Time waiting on memory</source>
        <translation>메모리 대기 시간</translation>
    </message>
    <message>
        <source>Time waiting on links</source>
        <translation>링크 대기 시간</translation>
    </message>
    <message>
        <source>Time waiting on input</source>
        <translation>입력 대기 시간</translation>
    </message>
    <message>
        <source>Time lost to overhead</source>
        <translation>오버헤드 시간</translation>
    </message>
    <message>
        <source>Weight matmul work per step</source>
        <translation>스텝당 가중치 행렬 곱의 연산량</translation>
    </message>
    <message>
        <source>{0} is not a result. Did you mean {1}? The results are: {2}.</source>
        <translation>{0}: 결과 항목이 아닙니다. 가장 비슷한 이름은 {1}입니다. 결과 항목: {2}.</translation>
    </message>
    <message>
        <source>Memory for the cache</source>
        <translation>캐시 메모리</translation>
    </message>
    <message>
        <source>Prefill, tokens per second</source>
        <translation>프리필 초당 토큰 수</translation>
    </message>
    <message>
        <source>Decode, tokens per second</source>
        <translation>디코드 초당 토큰 수</translation>
    </message>
    <message>
        <source>Output, tokens per second</source>
        <translation>출력 초당 토큰 수</translation>
    </message>
    <message>
        <source>Tokens per second of a sequence</source>
        <translation>시퀀스당 초당 토큰 수</translation>
    </message>
    <message>
        <source>Time to the first token</source>
        <translation>첫 토큰까지의 시간</translation>
    </message>
    <message>
        <source>Cache of the whole batch</source>
        <translation>배치 전체의 캐시</translation>
    </message>
    <message>
        <source>Time spent generating</source>
        <translation>생성 시간</translation>
    </message>
    <message>
        <source>Cost of a million tokens</source>
        <translation>100만 토큰당 비용</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>총 시간</translation>
    </message>
    <message>
        <source>Speed-up over the baseline</source>
        <translation>기준 대비 속도 향상</translation>
    </message>
    <message>
        <source>Cost against the baseline</source>
        <translation>기준 대비 비용</translation>
    </message>
    <message>
        <source>Bytes moved per step</source>
        <translation>스텝당 이동 바이트</translation>
    </message>
    <message>
        <source>Arithmetic intensity</source>
        <translation>연산 강도</translation>
    </message>
    <message>
        <source>Speed per device</source>
        <translation>장치당 속도</translation>
    </message>
    <message>
        <source>Share of the peak (MFU)</source>
        <translation>최대 성능 대비 비율(MFU)</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Replace %1?</source>
        <translation>%1 파일을 바꾸시겠습니까?</translation>
    </message>
    <message>
        <source>A file of that name exists already.</source>
        <translation>같은 이름의 파일이 이미 있습니다.</translation>
    </message>
</context>
<context>
    <name>SettingSearch</name>
    <message>
        <source>Find Setting</source>
        <translation>설정 찾기</translation>
    </message>
    <message>
        <source>Matching settings</source>
        <translation>일치하는 설정</translation>
    </message>
    <message>
        <source>No setting of this job goes by that name.</source>
        <translation>이 작업에는 그런 이름의 설정이 없습니다.</translation>
    </message>
    <message>
        <source>Type a word or your trainer&apos;s key, such as batch size or cutoff_len</source>
        <translation>batch size, cutoff_len 같은 단어나 트레이너의 키를 입력하세요</translation>
    </message>
</context>
<context>
    <name>Sweep</name>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>These settings do not work together.</source>
        <translation>이 설정들은 함께 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>알 수 없음</translation>
    </message>
    <message>
        <source>Fits; limited by {0}</source>
        <translation>실행 가능, 병목: {0}</translation>
    </message>
    <message>
        <source>Does not fit; limited by {0}</source>
        <translation>메모리 부족, 병목: {0}</translation>
    </message>
    <message>
        <source>A sweep chart varies one setting or two, not {0}.</source>
        <translation>스윕 차트에서 바꿀 수 있는 설정은 한두 개인데 {0}개를 지정했습니다.</translation>
    </message>
    <message>
        <source>This chart would have {0} points; at most {1} are allowed.</source>
        <translation>이 차트의 점은 {0}개가 됩니다. 최대 {1}개까지 가능합니다.</translation>
    </message>
    <message>
        <source>This sweep has {0} points; at most {1} are allowed.</source>
        <translation>이 스윕의 점은 {0}개입니다. 최대 {1}개까지 가능합니다.</translation>
    </message>
    <message>
        <source>{0}: {1} is not a range such as 1..64/7 or 1..64/7log. {2}</source>
        <translation>{0}: {1} 값은 1..64/7이나 1..64/7log 같은 범위가 아닙니다. {2}</translation>
    </message>
    <message>
        <source>Commas only separate the values of a list.</source>
        <translation>쉼표는 목록의 값을 구분할 때만 씁니다.</translation>
    </message>
    <message>
        <source>The number of points is missing.</source>
        <translation>점의 개수가 없습니다.</translation>
    </message>
    <message>
        <source>The number of points must be a whole number above zero.</source>
        <translation>점의 개수는 양의 정수여야 합니다.</translation>
    </message>
    <message>
        <source>Both ends must be numbers.</source>
        <translation>양 끝은 숫자여야 합니다.</translation>
    </message>
    <message>
        <source>It takes two points to include both ends.</source>
        <translation>양 끝을 포함하려면 점이 두 개 필요합니다.</translation>
    </message>
    <message>
        <source>A geometric range must stay above zero.</source>
        <translation>등비 범위의 값은 모두 0보다 커야 합니다.</translation>
    </message>
    <message>
        <source>{0} is not KEY=A,B,C or KEY=FROM..TO/COUNT.</source>
        <translation>{0}: KEY=A,B,C 또는 KEY=FROM..TO/COUNT 형식이 아닙니다.</translation>
    </message>
    <message>
        <source>{0} is not a number, so it cannot take the range {1}. List its values, as in A,B,C.</source>
        <translation>{0} 설정은 숫자가 아니어서 범위({1})를 쓸 수 없습니다. A,B,C처럼 값을 나열하세요.</translation>
    </message>
    <message>
        <source>{0}: a value is missing in {1}.</source>
        <translation>{0}: {1}에 빠진 값이 있습니다.</translation>
    </message>
    <message>
        <source>{0} is varied twice.</source>
        <translation>{0} 설정을 두 번 지정했습니다.</translation>
    </message>
    <message>
        <source>Time by size</source>
        <translation>크기별 시간</translation>
    </message>
    <message>
        <source>Memory waits by size</source>
        <translation>크기별 메모리 대기</translation>
    </message>
    <message>
        <source>What share of the time waits on memory, for each size of model?</source>
        <translation>모델 크기에 따라 메모리 대기 비중은 어떻게 달라질까요?</translation>
    </message>
    <message>
        <source>Time by bandwidth</source>
        <translation>대역폭별 시간</translation>
    </message>
    <message>
        <source>Where does more memory bandwidth stop helping?</source>
        <translation>메모리 대역폭을 늘려도 소용없어지는 지점은 어디일까요?</translation>
    </message>
    <message>
        <source>Speed by batch</source>
        <translation>배치별 속도</translation>
    </message>
    <message>
        <source>How many tokens a second does each micro-batch give?</source>
        <translation>마이크로 배치 크기에 따라 초당 토큰 수는 어떻게 달라질까요?</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>히트맵</translation>
    </message>
    <message>
        <source>For which sizes and bandwidths is the job bandwidth-bound?</source>
        <translation>어떤 크기와 대역폭에서 이 작업이 메모리 바운드일까요?</translation>
    </message>
    <message>
        <source>“{0}” has no effect on the selected scenario. {1}</source>
        <translation>“{0}” 설정은 선택한 시나리오에 영향을 주지 않습니다. {1}</translation>
    </message>
    <message>
        <source>“{0}” is not known for the selected scenario.</source>
        <translation>선택한 시나리오의 “{0}” 값은 알 수 없습니다.</translation>
    </message>
    <message>
        <source>The two ends must differ.</source>
        <translation>양 끝의 값은 서로 달라야 합니다.</translation>
    </message>
    <message>
        <source>limited by {0} from {1}</source>
        <translation>{1}부터 병목은 {0}</translation>
    </message>
    <message>
        <source>past {0}, doubling gains under {1}</source>
        <translation>{0} 이후에는 두 배로 늘려도 이득이 {1} 미만</translation>
    </message>
    <message>
        <source>{0} bandwidth</source>
        <translation>{0}의 대역폭</translation>
    </message>
    <message>
        <source>as on {0}</source>
        <translation>{0} 수준</translation>
    </message>
    <message>
        <source>How does the time grow with the model, and where does it stop fitting?</source>
        <translation>모델이 커지면 시간은 어떻게 늘고, 어디부터 메모리가 부족할까요?</translation>
    </message>
    <message>
        <source>How many tokens a second does each batch give, and where does its cache stop fitting?</source>
        <translation>배치 크기에 따라 초당 토큰 수는 어떻게 달라지고, 어디부터 캐시가 메모리에 들어가지 않을까요?</translation>
    </message>
    <message>
        <source>Speed by context</source>
        <translation>컨텍스트별 속도</translation>
    </message>
    <message>
        <source>How does decoding slow down as the cache grows?</source>
        <translation>캐시가 커지면 디코드는 얼마나 느려질까요?</translation>
    </message>
    <message>
        <source>The run is one batch, so it grows with the batch. Set the requests, or plot tokens per second.</source>
        <translation>배치 하나만 실행하므로 배치가 클수록 처리할 양도 늘어납니다. 요청 수를 정하거나 초당 토큰 수를 그려 보세요.</translation>
    </message>
    <message>
        <source>Each size is a Llama-like model, in place of the one chosen.</source>
        <translation>크기마다 선택한 모델 대신 그 크기의 Llama형 모델을 씁니다.</translation>
    </message>
    <message>
        <source>Each size is a Llama-like model, but one with several kinds of layer is scaled.</source>
        <translation>크기마다 Llama형 모델을 쓰되, 층 종류가 여럿인 모델은 크기만 조정합니다.</translation>
    </message>
    <message>
        <source>Each size is the chosen model, scaled.</source>
        <translation>선택한 모델을 각 크기로 조정해 씁니다.</translation>
    </message>
    <message>
        <source>The baseline is {0}, as it is set.</source>
        <translation>기준은 현재 설정 그대로의 {0}입니다.</translation>
    </message>
    <message>
        <source>The baseline is {0}, varied alike in: {1}.</source>
        <translation>기준은 {0}이며, 다음 설정은 함께 바뀝니다: {1}.</translation>
    </message>
    <message>
        <source>This is the baseline against itself. Choose another scenario, or vary the hardware.</source>
        <translation>기준을 자기 자신과 비교하고 있습니다. 다른 시나리오를 고르거나 하드웨어를 바꿔 보세요.</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>{0} tokens/s</source>
        <translation>{0} 토큰/s</translation>
    </message>
    <message>
        <source>{0} samples/s</source>
        <translation>{0} 샘플/s</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} / {1}</translation>
    </message>
    <message>
        <source>needs {0}, {1} too much</source>
        <translation>{0} 필요, {1} 초과</translation>
    </message>
    <message>
        <source>needs {0} of host memory, {1} too much</source>
        <translation>호스트 메모리 {0} 필요, {1} 초과</translation>
    </message>
    <message>
        <source>full training</source>
        <translation>전체 학습</translation>
    </message>
    <message>
        <source>{0} tokens</source>
        <translation>{0} 토큰</translation>
    </message>
    <message>
        <source>{0} samples</source>
        <translation>{0} 샘플</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>실행 가능</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>메모리 부족</translation>
    </message>
    <message>
        <source>{0} of each step waits on memory bandwidth; compute is the main limit ({1}).</source>
        <translation>메모리 대역폭으로 인한 대기는 스텝의 {0}입니다. 주요 병목은 연산({1})입니다.</translation>
    </message>
    <message>
        <source>{0} of each step waits on memory bandwidth, which is the main limit.</source>
        <translation>메모리 대역폭으로 인한 대기가 스텝의 {0}로, 주요 병목입니다.</translation>
    </message>
    <message>
        <source>{0} of each step waits on memory bandwidth; transfers over links are the main limit ({1}).</source>
        <translation>메모리 대역폭으로 인한 대기는 스텝의 {0}입니다. 주요 병목은 링크 전송({1})입니다.</translation>
    </message>
    <message>
        <source>{0} of each step waits on memory bandwidth; the input pipeline is the main limit ({1}).</source>
        <translation>메모리 대역폭으로 인한 대기는 스텝의 {0}입니다. 주요 병목은 입력 파이프라인({1})입니다.</translation>
    </message>
    <message>
        <source>{0} of each step waits on memory bandwidth; launching kernels and standing idle are the main limit ({1}).</source>
        <translation>메모리 대역폭으로 인한 대기는 스텝의 {0}입니다. 주요 병목은 커널 실행 오버헤드와 유휴 시간({1})입니다.</translation>
    </message>
    <message>
        <source>{0} is {1} faster ({2}).</source>
        <translation>{0}에서는 {1} 빠릅니다({2}).</translation>
    </message>
    <message>
        <source>{0} would be {1} faster ({2}), but does not fit.</source>
        <translation>{0}에서는 {1} 빠르겠지만({2}) 메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>{0} takes {1} as long ({2}).</source>
        <translation>{0}에서는 시간이 {1}로 늘어납니다({2}).</translation>
    </message>
    <message>
        <source>{0} would take {1} as long ({2}), and does not fit.</source>
        <translation>{0}에서는 시간이 {1}로 늘어나고({2}) 메모리도 부족합니다.</translation>
    </message>
    <message>
        <source>{0} takes about as long ({1}).</source>
        <translation>{0}에서도 시간은 비슷합니다({1}).</translation>
    </message>
    <message>
        <source>{0} would take about as long ({1}), but does not fit.</source>
        <translation>{0}에서도 시간은 비슷하겠지만({1}) 메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>With enough memory it would take {0} ({1}), at {2}.</source>
        <translation>메모리가 충분하다면 {2}의 속도로 {0}({1}) 걸립니다.</translation>
    </message>
    <message>
        <source>{0} of each step waits on memory bandwidth, and about as much on compute.</source>
        <translation>메모리 대역폭으로 인한 대기는 스텝의 {0}이고, 연산에도 비슷한 시간이 듭니다.</translation>
    </message>
    <message>
        <source>{0} in all</source>
        <translation>전체 {0}</translation>
    </message>
    <message>
        <source>{0}, text only</source>
        <translation>{0}, 텍스트만</translation>
    </message>
    <message>
        <source>Each sequence decodes at {0}, and the first token takes {1}. Memory has room for {2} sequences.</source>
        <translation>시퀀스당 디코드 속도는 {0}이고, 첫 토큰까지 {1} 걸립니다. 메모리에는 시퀀스 {2}개까지 들어갑니다.</translation>
    </message>
    <message>
        <source>Each sequence decodes at {0}, and the first token takes {1}.</source>
        <translation>시퀀스당 디코드 속도는 {0}이고, 첫 토큰까지 {1} 걸립니다.</translation>
    </message>
    <message>
        <source>The rollout takes {0} of each step, and generates {1}.</source>
        <translation>롤아웃이 스텝의 {0}를 차지하며, 생성 속도는 {1}입니다.</translation>
    </message>
    <message>
        <source>The reference takes {0} of each step.</source>
        <translation>참조 모델이 스텝의 {0}를 차지합니다.</translation>
    </message>
    <message>
        <source>{0} × ({1} + {2}) tokens</source>
        <translation>{0} × ({1} + {2}) 토큰</translation>
    </message>
    <message>
        <source>PPO, reward models, speculative decoding and diffusion are not modelled.</source>
        <translation>PPO, 보상 모델, 추측 디코딩, 확산 모델은 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>generation</source>
        <translation>생성</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>Extrapolated: no published run on the {0} uses offloading.</source>
        <translation>외삽한 값: {0}에서 오프로딩을 쓴 공개 실측이 없습니다.</translation>
    </message>
    <message>
        <source>Extrapolated: no published run backs a custom device.</source>
        <translation>외삽한 값: 사용자 지정 장치를 뒷받침하는 공개 실측이 없습니다.</translation>
    </message>
    <message>
        <source>Extrapolated: no published run on the {0} backs this estimate.</source>
        <translation>외삽한 값: {0}에서 이 추정을 뒷받침하는 공개 실측이 없습니다.</translation>
    </message>
    <message>
        <source>Extrapolated: no published run trains in FP4.</source>
        <translation>외삽한 값: FP4로 학습한 공개 실측이 없습니다.</translation>
    </message>
    <message>
        <source>Extrapolated: no published run offloads to an SSD.</source>
        <translation>외삽한 값: SSD로 오프로드한 공개 실측이 없습니다.</translation>
    </message>
    <message>
        <source>Extrapolated: the gain from 2:4 pruning rests on one published measurement.</source>
        <translation>외삽한 값: 2:4 가지치기의 효과는 공개된 측정 한 건에만 근거합니다.</translation>
    </message>
    <message>
        <source>This device has no {0} units, so the matmuls run in {1}.</source>
        <translation>이 장치에는 {0} 유닛이 없어 행렬 곱을 {1} 형식으로 실행합니다.</translation>
    </message>
    <message>
        <source>Unstructured pruning saves no time or memory: dense units multiply the zeros too.</source>
        <translation>비구조적 가지치기는 시간도 메모리도 줄이지 못합니다. 밀집 유닛은 0도 곱하기 때문입니다.</translation>
    </message>
    <message>
        <source>2:4 pruning saves no time here: it needs sparse units, a format narrower than FP32, and a transformer&apos;s matmuls.</source>
        <translation>여기서는 2:4 가지치기로 시간이 줄지 않습니다. 희소 유닛, FP32보다 비트 수가 적은 형식, 트랜스포머의 행렬 곱이 모두 필요합니다.</translation>
    </message>
    <message>
        <source>The sequence of {0} tokens is longer than the model&apos;s context of {1}.</source>
        <translation>시퀀스({0} 토큰)가 모델의 컨텍스트 길이({1})보다 깁니다.</translation>
    </message>
    <message>
        <source>Offloading to the host frees nothing here: CPU and GPU share one pool of unified memory. Only the SSD adds room.</source>
        <translation>여기서는 호스트로 오프로드해도 메모리가 확보되지 않습니다. CPU와 GPU가 통합 메모리 하나를 함께 쓰기 때문입니다. 공간을 확보하려면 SSD로 오프로드해야 합니다.</translation>
    </message>
    <message>
        <source>Offloading needs {0} of host memory per device. The host&apos;s size is not known, so it is assumed to be enough.</source>
        <translation>오프로딩에는 장치당 호스트 메모리 {0}가 필요합니다. 호스트의 용량을 알 수 없어 충분하다고 가정합니다.</translation>
    </message>
    <message>
        <source>The step fits, but loading the checkpoint may exhaust unified memory: it can briefly take {0} of {1}. Load it shard by shard, and drop the page cache as you go.</source>
        <translation>스텝은 메모리에 들어가지만 체크포인트를 불러올 때 통합 메모리가 바닥날 수 있습니다. 일시적으로 {1} 중 {0}까지 차지할 수 있습니다. 샤드 단위로 불러오면서 페이지 캐시를 비우세요.</translation>
    </message>
    <message>
        <source>It fits with only {0} to spare, which is within the error of the memory estimate.</source>
        <translation>메모리에 들어가지만 여유가 {0}뿐이며, 이는 메모리 추정의 오차 범위 안입니다.</translation>
    </message>
    <message>
        <source>Offloading needs {0} of SSD per device, which is assumed to be free.</source>
        <translation>오프로딩에 장치당 SSD {0}가 필요하며, 그만큼 비어 있다고 가정합니다.</translation>
    </message>
    <message>
        <source>The run writes {0} to each SSD. Check that against the drive&apos;s rated endurance, which is often 1 to 3 PB.</source>
        <translation>이 실행은 SSD마다 {0}를 기록합니다. 드라이브의 정격 내구성(보통 1~3 PB)과 비교해 보세요.</translation>
    </message>
    <message>
        <source>Calibrated to the measured {0}: times are {1} the model&apos;s own. An uncalibrated scenario is no fair comparison.</source>
        <translation>측정값 {0}에 맞춰 보정했습니다. 시간은 보정 전 추정치의 {1}입니다. 보정하지 않은 시나리오와의 비교는 공정하지 않습니다.</translation>
    </message>
    <message>
        <source>This model reads no text, so the tokens do not apply and the run is {0} samples. Give samples or steps instead.</source>
        <translation>이 모델은 텍스트를 읽지 않으므로 토큰 수는 적용되지 않고 샘플 {0}개로 계산합니다. 대신 샘플 수나 스텝 수를 지정하세요.</translation>
    </message>
    <message>
        <source>Extrapolated: even the nearest published run differs in {0}.</source>
        <translation>외삽한 값: 가장 비슷한 공개 실측과도 다른 점이 있습니다({0}).</translation>
    </message>
    <message>
        <source>{0} does not run on this device, so attention is timed as {1}.</source>
        <translation>이 장치는 {0} 방식을 지원하지 않아, 어텐션 시간을 {1} 기준으로 계산합니다.</translation>
    </message>
    <message>
        <source>Fused kernels are written in Triton, which does not run on this device. The estimate assumes them anyway.</source>
        <translation>융합 커널은 Triton으로 작성되어 이 장치에서 실행되지 않습니다. 그래도 실행된다고 가정하고 추정합니다.</translation>
    </message>
    <message>
        <source>{0} needs CUDA, which this device lacks.</source>
        <translation>{0}에는 CUDA가 필요하지만 이 장치는 CUDA를 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>{0} has no switch for “{1}: {2}” in this job. The estimate assumes it anyway.</source>
        <translation>이 작업에서 {0}에는 “{1}: {2}” 설정이 없습니다. 그래도 있다고 가정하고 추정합니다.</translation>
    </message>
    <message>
        <source>{0} cannot train this checkpoint packed. It unpacks the weights to BF16, which makes them {1}.</source>
        <translation>{0}에서는 이 체크포인트를 압축된 채로 학습할 수 없습니다. 가중치를 BF16으로 풀기 때문에 크기가 {1}가 됩니다.</translation>
    </message>
    <message>
        <source>{0} does not quantize the experts, so the weights still take {1}.</source>
        <translation>{0}에서는 전문가를 양자화하지 않으므로 가중치가 여전히 {1}입니다.</translation>
    </message>
    <message>
        <source>The measured {0} rate of {1} is far above the peak of {2}, so it is not used. A timer that does not wait for the GPU gives such figures.</source>
        <translation>{0} 측정값({1})은 최대 성능({2})보다 훨씬 높아 쓰지 않습니다. GPU를 기다리지 않는 타이머에서 이런 수치가 나옵니다.</translation>
    </message>
    <message>
        <source>The measured bandwidth is far above the rated peak, so it is not used. A test that fits in the cache gives such figures.</source>
        <translation>측정한 대역폭이 정격 최대치보다 훨씬 높아 쓰지 않습니다. 캐시에 들어가는 작은 테스트에서 이런 수치가 나옵니다.</translation>
    </message>
    <message>
        <source>A pass holds only its samples, about {0} tokens. If your trainer fills whole rows of {1} tokens, set the padding to rows.</source>
        <translation>한 패스에는 그 패스의 샘플(약 {0} 토큰)만 들어갑니다. 트레이너가 {1} 토큰짜리 행을 가득 채운다면 패딩을 행 단위 패킹으로 설정하세요.</translation>
    </message>
    <message>
        <source>The steps are multiplied by the epochs, which makes {0}. In a trainer the steps win: set the epochs to 1 to match it.</source>
        <translation>스텝 수에 에포크 수를 곱해 {0}스텝으로 계산했습니다. 트레이너에서는 스텝 수가 우선하므로, 똑같이 맞추려면 에포크를 1로 설정하세요.</translation>
    </message>
    <message>
        <source>One step takes {0} samples, but the data fills only {1} of it. The time counts that part alone: use a smaller batch or fewer devices.</source>
        <translation>한 스텝에 샘플 {0}개가 필요하지만 데이터는 그중 {1}만 채웁니다. 시간은 그만큼만 계산했습니다. 배치나 장치 수를 줄이세요.</translation>
    </message>
    <message>
        <source>The model&apos;s config lacks {0}, so the default of its type stands in. That may be a model of another size: check its shape.</source>
        <translation>모델의 config에 {0} 값이 없어 해당 유형의 기본값을 썼습니다. 크기가 다른 모델일 수 있으니 구조를 확인하세요.</translation>
    </message>
    <message>
        <source>{0} is only {1}. If that point separates thousands, write {2}.</source>
        <translation>{0} 값이 {1}에 불과합니다. 마침표가 천 단위 구분이라면 {2} 형태로 쓰세요.</translation>
    </message>
    <message>
        <source>Extrapolated: this is a stand-in for a model type that is not modelled. It has about the size, but not the layers, so the error may exceed the range.</source>
        <translation>외삽한 값: 지원하지 않는 모델 유형이어서 대체 모델로 추정했습니다. 크기는 비슷하지만 층 구성이 달라, 오차가 범위를 넘을 수 있습니다.</translation>
    </message>
    <message>
        <source>Extrapolated: no published run trains a model with Mamba layers.</source>
        <translation>외삽한 값: Mamba 층이 있는 모델을 학습한 공개 실측이 없습니다.</translation>
    </message>
    <message>
        <source>Rough: expert parallelism is timed with even routing, and one published run of it became 2.8 times as fast with its trainer&apos;s next release.</source>
        <translation>대략적 추정: 전문가 병렬화는 라우팅이 고르다고 보고 계산합니다. 한 공개 실측은 트레이너의 다음 릴리스에서 2.8배 빨라졌습니다.</translation>
    </message>
    <message>
        <source>PyTorch has no fused scans for this device. The estimate assumes them anyway: set the scan kernel to plain.</source>
        <translation>PyTorch에는 이 장치용 융합 스캔이 없습니다. 지금은 있다고 가정하고 추정하므로, 스캔 커널을 기본 PyTorch로 바꾸세요.</translation>
    </message>
    <message>
        <source>LoRA trains nothing: no matrix of this model that can take an adapter is among its targets.</source>
        <translation>LoRA로 학습되는 가중치가 없습니다. 이 모델에서 어댑터를 붙일 수 있는 행렬이 대상에 하나도 없습니다.</translation>
    </message>
    <message>
        <source>Only text is estimated. The model&apos;s {0} weights for vision or audio count in memory, but not in time.</source>
        <translation>텍스트만 추정합니다. 비전이나 오디오용 가중치 {0}개는 메모리에는 반영하지만 시간에는 반영하지 않습니다.</translation>
    </message>
    <message>
        <source>Extrapolated: no published run generates with Transformers on the {0}. Its speed depends on the CPU.</source>
        <translation>외삽한 값: {0}에서 Transformers로 생성한 공개 실측이 없습니다. 이 속도는 CPU에 좌우됩니다.</translation>
    </message>
    <message>
        <source>Extrapolated: no published run generates with scans or latent attention.</source>
        <translation>외삽한 값: 스캔이나 잠재 어텐션으로 생성한 공개 실측이 없습니다.</translation>
    </message>
    <message>
        <source>Rough: DPO and GRPO rest on few runs, most of them slower than estimated, and none gives its memory.</source>
        <translation>대략적 추정: DPO와 GRPO는 근거가 되는 실측이 적고, 대부분 추정보다 느렸으며, 메모리 사용량을 밝힌 것은 없습니다.</translation>
    </message>
    <message>
        <source>The cache does not fit. A batch of up to {0} would, or this batch with up to {1} tokens of context and prompt.</source>
        <translation>캐시가 메모리에 들어가지 않습니다. 배치를 {0} 이하로 줄이거나, 컨텍스트와 프롬프트를 합쳐 {1} 토큰 이하로 줄이면 들어갑니다.</translation>
    </message>
    <message>
        <source>The cache does not fit. A batch of up to {0} would.</source>
        <translation>캐시가 메모리에 들어가지 않습니다. 배치를 {0} 이하로 줄이면 들어갑니다.</translation>
    </message>
    <message>
        <source>The cache does not fit. It would with up to {1} tokens of context and prompt.</source>
        <translation>캐시가 메모리에 들어가지 않습니다. 컨텍스트와 프롬프트를 합쳐 {1} 토큰 이하로 줄이면 들어갑니다.</translation>
    </message>
    <message>
        <source>No batch fits: the weights alone take {2}.</source>
        <translation>배치를 아무리 줄여도 메모리가 부족합니다. 가중치만 해도 {2}입니다.</translation>
    </message>
    <message>
        <source>Beside {2} of weights there is no room for the cache of even one such sequence.</source>
        <translation>가중치 {2}를 올리고 나면 이런 시퀀스 하나의 캐시도 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>{0} is given {2} of the memory, but needs {1} to start. The estimate assumes {1}, which leaves room for one sequence.</source>
        <translation>{0}에 메모리의 {2}를 배정했지만, 시작하려면 {1}가 필요합니다. 시퀀스 하나만 들어가는 {1}로 가정하고 추정합니다.</translation>
    </message>
    <message>
        <source>The rollout is too large for its cache, so it runs in {0} waves.</source>
        <translation>롤아웃이 캐시보다 커서 {0}번에 나누어 실행합니다.</translation>
    </message>
    <message>
        <source>The rollout is too large for its cache, so it is timed in {0} waves. {1} does not divide it by itself.</source>
        <translation>롤아웃이 캐시보다 커서 {0}번에 나눈 것으로 계산합니다. {1}에서는 자동으로 나뉘지 않으므로 직접 나누어야 합니다.</translation>
    </message>
    <message>
        <source>A step has {0} completions, but trainers need whole groups of {1}. Change the micro-batch or the accumulation.</source>
        <translation>한 스텝의 응답은 {0}개인데, 트레이너에서는 그룹 크기({1})의 배수여야 합니다. 마이크로 배치나 누적 횟수를 바꾸세요.</translation>
    </message>
    <message>
        <source>No output reaches {0} tokens in a batch of {1} that averages {2}. The batch is timed until then anyway, which understates the rate.</source>
        <translation>평균 {2} 토큰인 시퀀스 {1}개의 배치에서는 {0} 토큰에 이르는 출력이 없습니다. 그래도 그 길이까지 생성한다고 보고 계산하므로 속도가 낮게 나옵니다.</translation>
    </message>
    <message>
        <source>{0} does not run on this device. The estimate assumes it anyway.</source>
        <translation>이 장치에서는 {0} 엔진이 실행되지 않습니다. 그래도 실행된다고 가정하고 추정합니다.</translation>
    </message>
    <message>
        <source>The runs of a month, {0} of them, would take {1}. The cost is that of nonstop use.</source>
        <translation>한 달에 {0}회 실행하려면 {1} 걸립니다. 비용은 쉬지 않고 쓸 때의 값입니다.</translation>
    </message>
</context>
<context>
    <name>charts</name>
    <message>
        <source>Does not fit</source>
        <translation>메모리 부족</translation>
    </message>
    <message>
        <source>Scenarios compared</source>
        <translation>시나리오 비교</translation>
    </message>
    <message>
        <source>Ratios are to the baseline, {0}</source>
        <translation>비율의 기준: {0}</translation>
    </message>
    <message>
        <source>memory-bound</source>
        <translation>메모리 바운드</translation>
    </message>
    <message>
        <source>compute-bound</source>
        <translation>연산 바운드</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>메모리 부족</translation>
    </message>
    <message>
        <source>{0} by {1} and {2}</source>
        <translation>{1} 및 {2}에 따른 {0}</translation>
    </message>
    <message>
        <source>{0} as it is set</source>
        <translation>{0} 현재 설정</translation>
    </message>
    <message>
        <source>Border of memory-bound and compute-bound</source>
        <translation>메모리 바운드와 연산 바운드의 경계</translation>
    </message>
    <message>
        <source>Allocator slack</source>
        <translation>할당자 여유분</translation>
    </message>
    <message>
        <source>{0}, {1} of what the job needs</source>
        <translation>{0}, 필요한 양의 {1}</translation>
    </message>
    <message>
        <source>{0} too much</source>
        <translation>{0} 초과</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} / {1}</translation>
    </message>
    <message>
        <source>Needed: {0}</source>
        <translation>필요: {0}</translation>
    </message>
    <message>
        <source>Usable: {0}</source>
        <translation>사용 가능: {0}</translation>
    </message>
    <message>
        <source>Free: {0}</source>
        <translation>여유: {0}</translation>
    </message>
    <message>
        <source>while loading</source>
        <translation>불러오는 중</translation>
    </message>
    <message>
        <source>may run out</source>
        <translation>부족할 수 있음</translation>
    </message>
    <message>
        <source>Peak memory per device</source>
        <translation>장치당 최대 메모리</translation>
    </message>
    <message>
        <source>Offloaded per device</source>
        <translation>장치당 오프로드한 양</translation>
    </message>
    <message>
        <source>SSD</source>
        <translation>SSD</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>호스트 메모리</translation>
    </message>
    <message>
        <source>{0} needed</source>
        <translation>{0} 필요</translation>
    </message>
    <message>
        <source>Memory against capacity</source>
        <translation>메모리 필요량과 용량</translation>
    </message>
    <message>
        <source>Usable capacity</source>
        <translation>사용 가능한 용량</translation>
    </message>
    <message>
        <source>Roofline of one training step</source>
        <translation>학습 스텝 하나의 루프라인</translation>
    </message>
    <message>
        <source>Arithmetic intensity (FLOP/byte)</source>
        <translation>연산 강도 (FLOP/바이트)</translation>
    </message>
    <message>
        <source>Speed per device (TFLOP/s)</source>
        <translation>장치당 속도 (TFLOP/s)</translation>
    </message>
    <message>
        <source>Time: {0}, {1} of the step</source>
        <translation>시간: {0}, 스텝의 {1}</translation>
    </message>
    <message>
        <source>Time: {0}</source>
        <translation>시간: {0}</translation>
    </message>
    <message>
        <source>Intensity: {0}</source>
        <translation>연산 강도: {0}</translation>
    </message>
    <message>
        <source>Speed: {0}, {1} of the peak</source>
        <translation>속도: {0}, 최대 성능의 {1}</translation>
    </message>
    <message>
        <source>Main limit: {0}</source>
        <translation>주요 병목: {0}</translation>
    </message>
    <message>
        <source>(does not fit)</source>
        <translation>(메모리 부족)</translation>
    </message>
    <message>
        <source>{0}, shared</source>
        <translation>{0}, 공유</translation>
    </message>
    <message>
        <source>Whole step</source>
        <translation>스텝 전체</translation>
    </message>
    <message>
        <source>Move from the baseline</source>
        <translation>기준 대비 이동</translation>
    </message>
    <message>
        <source>Roofline of {0}</source>
        <translation>{0}의 루프라인</translation>
    </message>
    <message>
        <source>Drag to change the bandwidth.</source>
        <translation>끌어서 대역폭을 바꿉니다.</translation>
    </message>
    <message>
        <source>Drag to change the peak.</source>
        <translation>끌어서 최대 성능을 바꿉니다.</translation>
    </message>
    <message>
        <source>Memory bandwidth: {0}</source>
        <translation>메모리 대역폭: {0}</translation>
    </message>
    <message>
        <source>Peak: {0}</source>
        <translation>최대 성능: {0}</translation>
    </message>
    <message>
        <source>ridge {0}</source>
        <translation>릿지 {0}</translation>
    </message>
    <message>
        <source>Ridge point</source>
        <translation>릿지 포인트</translation>
    </message>
    <message>
        <source>Work of lower intensity is memory-bound.</source>
        <translation>연산 강도가 이보다 낮으면 메모리 바운드입니다.</translation>
    </message>
    <message>
        <source>measured {0}</source>
        <translation>측정값 {0}</translation>
    </message>
    <message>
        <source>← memory-bound</source>
        <translation>← 메모리 바운드</translation>
    </message>
    <message>
        <source>compute-bound →</source>
        <translation>연산 바운드 →</translation>
    </message>
    <message>
        <source>{0} by {1}</source>
        <translation>{1}에 따른 {0}</translation>
    </message>
    <message>
        <source>As it is set</source>
        <translation>현재 설정</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>총 학습 시간</translation>
    </message>
    <message>
        <source>{0} (does not fit)</source>
        <translation>{0} (메모리 부족)</translation>
    </message>
    <message>
        <source>Likely range: {0}</source>
        <translation>예상 범위: {0}</translation>
    </message>
    <message>
        <source>{0} steps of {1}</source>
        <translation>{0} 스텝, 스텝당 {1}</translation>
    </message>
    <message>
        <source>Limit: {0}</source>
        <translation>병목: {0}</translation>
    </message>
    <message>
        <source>What limits a step</source>
        <translation>스텝의 병목</translation>
    </message>
    <message>
        <source>A step of {0}</source>
        <translation>스텝당 {0}</translation>
    </message>
    <message>
        <source>likely range</source>
        <translation>예상 범위</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>시간 구성</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1일</translation>
    </message>
    <message>
        <source>1 year</source>
        <translation>1년</translation>
    </message>
    <message>
        <source>The average of all operations</source>
        <translation>모든 오퍼레이션의 평균</translation>
    </message>
    <message>
        <source>Memory-bound: left of the {0} ridge, {1}</source>
        <translation>메모리 바운드: {0} 릿지({1})의 왼쪽</translation>
    </message>
    <message>
        <source>Compute-bound: right of the {0} ridge, {1}</source>
        <translation>연산 바운드: {0} 릿지({1})의 오른쪽</translation>
    </message>
    <message>
        <source>Limited by overhead, not by the roofline</source>
        <translation>루프라인이 아니라 오버헤드가 병목</translation>
    </message>
    <message>
        <source>Waits on memory: {0} of its time</source>
        <translation>메모리 대기: 소요 시간의 {0}</translation>
    </message>
    <message>
        <source>Roofline of one batch, from its prompts to its last token</source>
        <translation>배치 하나의 루프라인: 프롬프트부터 마지막 토큰까지</translation>
    </message>
    <message>
        <source>Main kinds of work</source>
        <translation>주요 오퍼레이션</translation>
    </message>
    <message>
        <source>Against the baseline: {0}</source>
        <translation>기준 대비: {0}</translation>
    </message>
    <message>
        <source>{0} over {1}</source>
        <translation>{1}간 {0}</translation>
    </message>
    <message>
        <source>Buy or rent</source>
        <translation>구매/임대</translation>
    </message>
    <message>
        <source>Months, at {0}</source>
        <translation>개월({0} 기준)</translation>
    </message>
    <message>
        <source>Cost so far</source>
        <translation>누적 비용</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>손익분기점</translation>
    </message>
    <message>
        <source>Cannot do these runs</source>
        <translation>이만큼 실행할 수 없음</translation>
    </message>
    <message>
        <source>busy {0}</source>
        <translation>가동 {0}</translation>
    </message>
    <message>
        <source>{0}, {1} of these bytes</source>
        <translation>{0}, 전체 바이트의 {1}</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>호스트</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Peers</source>
        <translation>피어</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>사용 안 함</translation>
    </message>
    <message>
        <source>Bandwidth: {0}</source>
        <translation>대역폭: {0}</translation>
    </message>
    <message>
        <source>Carries {0}, on average {1}</source>
        <translation>{0} 전송, 평균 {1}</translation>
    </message>
    <message>
        <source>Busy for {0} of {1}</source>
        <translation>{1} 중 {0} 가동</translation>
    </message>
    <message>
        <source>Unified memory</source>
        <translation>통합 메모리</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>메모리</translation>
    </message>
    <message>
        <source>too small</source>
        <translation>용량 부족</translation>
    </message>
    <message>
        <source>The CPU and the GPU share this one pool.</source>
        <translation>CPU와 GPU가 이 메모리를 함께 씁니다.</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>코어</translation>
    </message>
    <message>
        <source>{0}: {1} of a step</source>
        <translation>{0}: 스텝당 {1}</translation>
    </message>
    <message>
        <source>{0}: none in this job</source>
        <translation>{0}: 이 작업에는 없음</translation>
    </message>
    <message>
        <source>Across the memory bus: {0}</source>
        <translation>메모리 버스 전송량: {0}</translation>
    </message>
    <message>
        <source>Across the memory bus in a step</source>
        <translation>스텝당 메모리 버스 전송량</translation>
    </message>
    <message>
        <source>Where the bytes move</source>
        <translation>데이터 이동 경로</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>장비 구성</translation>
    </message>
    <message>
        <source>Bytes by scenario</source>
        <translation>시나리오별 바이트</translation>
    </message>
    <message>
        <source>Bytes by operation</source>
        <translation>오퍼레이션별 바이트</translation>
    </message>
    <message>
        <source>Pipe: as wide as its bandwidth, filled while it is busy</source>
        <translation>파이프: 굵기는 대역폭, 채운 길이는 가동 시간</translation>
    </message>
    <message>
        <source>By part</source>
        <translation>구성 요소별</translation>
    </message>
    <message>
        <source>Peak: {0}, in the prefill</source>
        <translation>최대 {0}, 프리필 중</translation>
    </message>
    <message>
        <source>Peak: {0}, at the last token</source>
        <translation>최대 {0}, 마지막 토큰</translation>
    </message>
    <message>
        <source>Peak: {0}, at the start</source>
        <translation>최대 {0}, 시작 시점</translation>
    </message>
    <message>
        <source>Peak: {0}, at the loss</source>
        <translation>최대 {0}, 손실 계산 시점</translation>
    </message>
    <message>
        <source>Peak: {0}, early in backward</source>
        <translation>최대 {0}, 역전파 초반</translation>
    </message>
    <message>
        <source>Peak: {0}, late in backward</source>
        <translation>최대 {0}, 역전파 후반</translation>
    </message>
    <message>
        <source>Peak: {0}, in the update</source>
        <translation>최대 {0}, 업데이트 중</translation>
    </message>
    <message>
        <source>At the peak: {0}</source>
        <translation>전체 사용량이 최대일 때: {0}</translation>
    </message>
    <message>
        <source>At most: {0}</source>
        <translation>이 항목의 최댓값: {0}</translation>
    </message>
    <message>
        <source>Needed, with the allocator&apos;s slack: {0}</source>
        <translation>할당자 여유분을 포함한 필요량: {0}</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>최대 사용량</translation>
    </message>
    <message>
        <source>{0} usable: {1} too little</source>
        <translation>{0} 사용 가능: {1} 부족</translation>
    </message>
    <message>
        <source>{0} usable</source>
        <translation>{0} 사용 가능</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>순전파</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>역전파</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>점수 계산</translation>
    </message>
    <message>
        <source>Forward and backward</source>
        <translation>순전파와 역전파</translation>
    </message>
    <message>
        <source>{0} passes</source>
        <translation>패스 {0}회</translation>
    </message>
    <message>
        <source>Share of the step on {1}</source>
        <translation>{1}의 스텝 진행률</translation>
    </message>
    <message>
        <source>Share of a step of {0}</source>
        <translation>스텝 진행률 (스텝당 {0})</translation>
    </message>
    <message>
        <source>Memory over one step</source>
        <translation>한 스텝의 메모리 변화</translation>
    </message>
    <message>
        <source>Operation, with its % of the step&apos;s time</source>
        <translation>오퍼레이션(스텝 시간 중 %)</translation>
    </message>
    <message>
        <source>The job of {0}</source>
        <translation>{0}의 작업</translation>
    </message>
    <message>
        <source>By operation</source>
        <translation>오퍼레이션별</translation>
    </message>
    <message>
        <source>Memory bus</source>
        <translation>메모리 버스</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>링크</translation>
    </message>
    <message>
        <source>Norms…</source>
        <translation>정규화 등</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>링크</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>유휴</translation>
    </message>
    <message>
        <source>{0}, recomputed</source>
        <translation>{0}, 재계산</translation>
    </message>
    <message>
        <source>{0}, input gradient</source>
        <translation>{0}, 입력 그래디언트</translation>
    </message>
    <message>
        <source>{0}, weight gradient</source>
        <translation>{0}, 가중치 그래디언트</translation>
    </message>
    <message>
        <source>{0}, backward</source>
        <translation>{0}, 역전파</translation>
    </message>
    <message>
        <source>{0}, pass {1}</source>
        <translation>{0}, {1}번째 패스</translation>
    </message>
    <message>
        <source>{0}, layer {1}</source>
        <translation>{0}, {1}번째 층</translation>
    </message>
    <message>
        <source>Pass {0}</source>
        <translation>패스 {0}</translation>
    </message>
    <message>
        <source>Layer {0}</source>
        <translation>층 {0}</translation>
    </message>
    <message>
        <source>{0}, {1} passes</source>
        <translation>{0}, 패스 {1}회</translation>
    </message>
    <message>
        <source>{0}, {1} layers</source>
        <translation>{0}, {1}개 층</translation>
    </message>
    <message>
        <source>{0}: busy {1}</source>
        <translation>{0}: 가동 {1}</translation>
    </message>
    <message>
        <source>Double-click to zoom in.</source>
        <translation>두 번 클릭하면 확대됩니다.</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>오퍼레이션</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>유휴</translation>
    </message>
    <message>
        <source>One layer, forward and backward: {0}</source>
        <translation>한 층의 순전파와 역전파: {0}</translation>
    </message>
    <message>
        <source>{1}, one layer of one pass: {0}</source>
        <translation>{1}, 한 패스의 한 층: {0}</translation>
    </message>
    <message>
        <source>Timeline of one step</source>
        <translation>한 스텝의 타임라인</translation>
    </message>
    <message>
        <source>One layer</source>
        <translation>한 층</translation>
    </message>
    <message>
        <source>Filled: the share of the time for which a lane is busy</source>
        <translation>채운 높이: 가동 시간의 비율</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>루프라인</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>흐름</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>스윕</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>Memory over the step</source>
        <translation>스텝 중 메모리 변화</translation>
    </message>
    <message>
        <source>{0} of {1} scenarios; right-click for the others</source>
        <translation>시나리오 {1}개 중 {0}개, 나머지는 오른쪽 클릭으로 표시</translation>
    </message>
    <message>
        <source>{0} of {1} scenarios</source>
        <translation>시나리오 {1}개 중 {0}개</translation>
    </message>
    <message>
        <source>All else</source>
        <translation>나머지</translation>
    </message>
    <message>
        <source>{0} with slack</source>
        <translation>여유분 포함 {0}</translation>
    </message>
    <message>
        <source>{1} of a step of {0}</source>
        <translation>스텝({0}) 중 {1}</translation>
    </message>
    <message>
        <source>Roofline of one operation</source>
        <translation>오퍼레이션 하나의 루프라인</translation>
    </message>
    <message>
        <source>was {0}</source>
        <translation>이전 {0}</translation>
    </message>
    <message>
        <source>Before the change</source>
        <translation>바꾸기 전</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>변화</translation>
    </message>
    <message>
        <source>The rest shows after your answer.</source>
        <translation>답을 하면 나머지가 나타납니다.</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>샌드박스</translation>
    </message>
</context>
<context>
    <name>command</name>
    <message>
        <source>{0} is neither a command nor a file. Did you mean {1}? The commands are {2}.</source>
        <translation>{0}: 명령도 파일도 아닙니다. 가장 비슷한 이름은 {1}입니다. 명령: {2}.</translation>
    </message>
    <message>
        <source>Unknown option {0}. Did you mean {1}? The options are {2}.</source>
        <translation>알 수 없는 옵션: {0}. 가장 비슷한 이름은 {1}입니다. 옵션: {2}.</translation>
    </message>
    <message>
        <source>{0} takes no file, but got {1}.</source>
        <translation>{0} 명령은 파일을 받지 않습니다. 받은 값: {1}.</translation>
    </message>
    <message>
        <source>Give one file, not both {0} and {1}. A value with spaces needs quotes, and each setting needs its own --set.</source>
        <translation>파일은 {0}, {1} 중 하나만 지정하세요. 공백이 있는 값은 따옴표로 묶고, 설정마다 --set을 따로 써야 합니다.</translation>
    </message>
    <message>
        <source>{0} {1} is required: {2}</source>
        <translation>{0} {1} 옵션이 필요합니다: {2}</translation>
    </message>
    <message>
        <source>{0} may be given only once.</source>
        <translation>{0} 옵션은 한 번만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>An option lacks its value, or takes none ({0}).</source>
        <translation>옵션에 값이 빠졌거나, 값을 받지 않는 옵션입니다({0}).</translation>
    </message>
    <message>
        <source>Change a setting of every scenario, such as training.precision=fp8</source>
        <translation>모든 시나리오의 설정을 바꿉니다(예: training.precision=fp8)</translation>
    </message>
    <message>
        <source>Print JSON, for scripts</source>
        <translation>스크립트용 JSON을 출력합니다</translation>
    </message>
    <message>
        <source>The language of text for people</source>
        <translation>메시지를 표시할 언어</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>이 도움말을 보여 줍니다</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>버전을 보여 줍니다</translation>
    </message>
    <message>
        <source>Rank the changes that would make a job faster, or make it fit</source>
        <translation>작업의 속도를 높이거나 메모리 부족을 해결할 방법을 효과가 큰 순서로 보여 줍니다</translation>
    </message>
    <message>
        <source>Find the largest model that fits</source>
        <translation>메모리에 들어가는 가장 큰 모델을 찾습니다</translation>
    </message>
    <message>
        <source>Find what finishes within this time, such as 12h</source>
        <translation>이 시간(예: 12h) 안에 끝나는 방법을 찾습니다</translation>
    </message>
    <message>
        <source>Tokens a second, over all devices</source>
        <translation>전체 장치의 초당 토큰 수</translation>
    </message>
    <message>
        <source>Samples a second, over all devices</source>
        <translation>전체 장치의 초당 샘플 수</translation>
    </message>
    <message>
        <source>Seconds for an optimizer step (s/it)</source>
        <translation>옵티마이저 스텝 한 번에 걸리는 초(s/it)</translation>
    </message>
    <message>
        <source>Optimizer steps a second (it/s)</source>
        <translation>초당 옵티마이저 스텝 수(it/s)</translation>
    </message>
    <message>
        <source>The time of the whole run, such as 4h12m</source>
        <translation>총 학습 시간(예: 4h12m)</translation>
    </message>
    <message>
        <source>check takes exactly one of {0}.</source>
        <translation>check에는 다음 중 정확히 하나가 필요합니다: {0}.</translation>
    </message>
    <message>
        <source>Judge a measured or advertised rate against the device&apos;s peaks</source>
        <translation>측정한 속도나 광고된 속도를 장치의 최대 성능과 비교해 검증합니다</translation>
    </message>
    <message>
        <source>Estimate whether a job fits, how long it takes, and what limits it</source>
        <translation>작업이 메모리에 들어가는지, 얼마나 걸리는지, 병목이 무엇인지 추정합니다</translation>
    </message>
    <message>
        <source>{0} has no effect on a report or on CSV.</source>
        <translation>{0} 옵션은 보고서나 CSV에 영향을 주지 않습니다.</translation>
    </message>
    <message>
        <source>--vary and --result need --chart sweep or --chart report.</source>
        <translation>--vary와 --result에는 --chart sweep 또는 --chart report가 필요합니다.</translation>
    </message>
    <message>
        <source>Write a chart or the report to a file</source>
        <translation>차트나 보고서를 파일로 저장합니다</translation>
    </message>
    <message>
        <source>slide, page (the default), column, or a size such as 120x80mm or 1600x900px</source>
        <translation>slide, page(기본값), column 또는 120x80mm, 1600x900px 같은 크기</translation>
    </message>
    <message>
        <source>The resolution of a PNG; 300 by default</source>
        <translation>PNG의 해상도. 기본값은 300입니다</translation>
    </message>
    <message>
        <source>The setting of a sweep, as for the sweep command; two give a heat map</source>
        <translation>스윕할 설정(sweep 명령과 같음). 두 개를 주면 히트맵이 됩니다</translation>
    </message>
    <message>
        <source>Leave the workspace out of a PNG or SVG</source>
        <translation>PNG나 SVG에 작업 공간을 넣지 않습니다</translation>
    </message>
    <message>
        <source>Measure this computer&apos;s CPU, in about ten seconds. The JSON is a device</source>
        <translation>이 컴퓨터의 CPU를 약 10초 동안 측정합니다. JSON 출력은 장치로 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>List the hardware and model presets</source>
        <translation>하드웨어와 모델 프리셋을 나열합니다</translation>
    </message>
    <message>
        <source>Show one device&apos;s figures and where they come from</source>
        <translation>장치 하나의 수치와 그 출처를 보여 줍니다</translation>
    </message>
    <message>
        <source>Rows without a result: {0}. The first: {1}</source>
        <translation>결과가 없는 행: {0}개. 첫 번째 원인: {1}</translation>
    </message>
    <message>
        <source>Estimate every combination of some settings, as CSV</source>
        <translation>여러 설정의 모든 조합을 추정해 CSV로 출력합니다</translation>
    </message>
    <message>
        <source>A list A,B,C, a linear range FROM..TO/COUNT, or a geometric range FROM..TO/COUNTlog</source>
        <translation>목록 A,B,C, 등차 범위 FROM..TO/COUNT 또는 등비 범위 FROM..TO/COUNTlog</translation>
    </message>
    <message>
        <source>The window needs a display, and none could be opened. The other commands work without one: see ridgepoint --help.</source>
        <translation>창을 띄우려면 디스플레이가 필요하지만 열 수 없었습니다. 다른 명령은 디스플레이 없이 동작합니다. ridgepoint --help를 참고하세요.</translation>
    </message>
    <message>
        <source>Open the window</source>
        <translation>창을 엽니다</translation>
    </message>
    <message>
        <source>Cannot write the output</source>
        <translation>결과를 출력할 수 없습니다</translation>
    </message>
    <message>
        <source>Describe a command</source>
        <translation>명령을 설명합니다</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>사용법:</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>명령:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>옵션:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>예:</translation>
    </message>
    <message>
        <source>--language: {0} is not allowed. Use en or ko.</source>
        <translation>--language: {0} 값은 허용되지 않습니다. en 또는 ko를 쓰세요.</translation>
    </message>
    <message>
        <source>Fetch from the Hugging Face Hub the config.json of a model that is neither a preset nor in your cache</source>
        <translation>프리셋에도 캐시에도 없는 모델의 config.json을 Hugging Face Hub에서 가져옵니다</translation>
    </message>
    <message>
        <source>Ridgepoint estimates whether a job of training or generation fits, how long it takes, what limits it, and what would help.</source>
        <translation>Ridgepoint는 학습이나 생성 작업이 메모리에 들어가는지, 얼마나 걸리는지, 병목이 무엇인지, 무엇이 도움이 될지 추정합니다.</translation>
    </message>
    <message>
        <source>A log of the run: trainer_state.json, all_results.json, trainer_log.jsonl or the console&apos;s</source>
        <translation>실행 로그: trainer_state.json, all_results.json, trainer_log.jsonl 또는 콘솔 로그</translation>
    </message>
    <message>
        <source>What a sweep plots, such as tokens_per_s, speedup or time_share.bandwidth</source>
        <translation>스윕에서 그릴 값(예: tokens_per_s, speedup, time_share.bandwidth)</translation>
    </message>
    <message>
        <source>The log shows {0}; ridgepoint check --log judges that.</source>
        <translation>로그의 속도는 {0}입니다. ridgepoint check --log로 검증할 수 있습니다.</translation>
    </message>
    <message>
        <source>import needs a FILE: a recipe, a launcher&apos;s file or a log.</source>
        <translation>import에는 FILE이 필요합니다: 레시피, 런처 파일 또는 로그.</translation>
    </message>
    <message>
        <source>Read a trainer&apos;s recipe, its launcher&apos;s files and its logs, and say what was assumed</source>
        <translation>트레이너의 레시피, 런처 파일, 로그를 읽고 무엇을 가정했는지 알려 줍니다</translation>
    </message>
    <message>
        <source>--changes needs a FILE that is a recipe of {0}.</source>
        <translation>--changes를 쓰려면 FILE이 {0} 레시피여야 합니다.</translation>
    </message>
    <message>
        <source>Print a scenario as a trainer&apos;s settings, and what that trainer cannot express</source>
        <translation>시나리오를 트레이너의 설정으로 출력하고, 그 트레이너로 표현할 수 없는 것을 알려 줍니다</translation>
    </message>
    <message>
        <source>axolotl, llama-factory, trl, torchtune or unsloth</source>
        <translation>axolotl, llama-factory, trl, torchtune, unsloth 중 하나</translation>
    </message>
    <message>
        <source>Print only the lines that --set changes in FILE, a recipe of that trainer</source>
        <translation>그 트레이너의 레시피인 FILE에서 --set으로 바뀌는 줄만 출력합니다</translation>
    </message>
    <message>
        <source>Recipes, files of DeepSpeed, accelerate or PEFT, and logs, merged in order; - is standard input</source>
        <translation>레시피, DeepSpeed·accelerate·PEFT 파일, 로그를 순서대로 합칩니다. -는 표준 입력입니다</translation>
    </message>
    <message>
        <source>A scenario, a list, a workspace, a trainer&apos;s recipe, a model&apos;s config.json, or an exported PNG or SVG; - is standard input. Without it: the default scenario</source>
        <translation>시나리오, 목록, 작업 공간, 트레이너의 레시피, 모델의 config.json 또는 내보낸 PNG나 SVG. -는 표준 입력입니다. 생략하면 기본 시나리오를 씁니다</translation>
    </message>
    <message>
        <source>Give it with --set model=NAME or --set model.config=PATH, or let --online fetch it.</source>
        <translation>--set model=NAME이나 --set model.config=PATH로 지정하거나 --online으로 받아 오세요.</translation>
    </message>
    <message>
        <source>--slider needs a chart, and a file whose name ends with .html.</source>
        <translation>--slider에는 차트와 이름이 .html로 끝나는 파일이 필요합니다.</translation>
    </message>
    <message>
        <source>A chart as .html needs --slider KEY=VALUES. Without one, use .png, .pdf, .svg or .csv.</source>
        <translation>차트를 .html로 내보내려면 --slider KEY=VALUES가 필요합니다. 슬라이더가 없으면 .png, .pdf, .svg 또는 .csv를 쓰세요.</translation>
    </message>
    <message>
        <source>The file to write: .png, .pdf, .svg or .csv for a chart, .html with --slider, .pdf or .html for the report</source>
        <translation>저장할 파일: 차트는 .png, .pdf, .svg, .csv(--slider를 쓰면 .html), 보고서는 .pdf 또는 .html</translation>
    </message>
    <message>
        <source>Write a page with the chart and the verdicts at each value, and a slider</source>
        <translation>값마다의 차트와 판정을 슬라이더로 넘겨 보는 페이지를 만듭니다</translation>
    </message>
    <message>
        <source>The operation whose flow is shown, such as matmuls or optimizer</source>
        <translation>흐름을 보여 줄 오퍼레이션(예: matmuls, optimizer)</translation>
    </message>
    <message>
        <source>The title of the chart or the report</source>
        <translation>차트 또는 보고서의 제목</translation>
    </message>
    <message>
        <source>Leave out the title and the caption</source>
        <translation>제목과 캡션을 뺍니다</translation>
    </message>
    <message>
        <source>The line under the title</source>
        <translation>제목 아래에 넣을 캡션</translation>
    </message>
    <message>
        <source>Leave out the assumptions under the chart</source>
        <translation>차트 아래의 가정을 뺍니다</translation>
    </message>
    <message>
        <source>The range of the x axis, such as 1..1000 or 0..50ms</source>
        <translation>x축의 범위 (예: 1..1000, 0..50ms)</translation>
    </message>
    <message>
        <source>The range of the y axis</source>
        <translation>y축의 범위</translation>
    </message>
    <message>
        <source>Show every roof and dot of the roofline</source>
        <translation>루프라인의 모든 지붕과 점을 표시합니다</translation>
    </message>
    <message>
        <source>The size of the type; by default it follows --size</source>
        <translation>글자 크기. 기본값은 --size를 따릅니다</translation>
    </message>
    <message>
        <source>white (the default), transparent or dark</source>
        <translation>white(기본값), transparent 또는 dark</translation>
    </message>
    <message>
        <source>The author of the report</source>
        <translation>보고서의 작성자</translation>
    </message>
    <message>
        <source>What follows the report&apos;s summary: none, or any of verdicts, comparison, payback, advice, charts, trust and assumptions</source>
        <translation>보고서 요약 뒤에 넣을 절: none 또는 verdicts, comparison, payback, advice, charts, trust, assumptions 중에서 선택</translation>
    </message>
    <message>
        <source>{0}: the text is not in UTF-8.</source>
        <translation>{0}: 텍스트가 UTF-8이 아닙니다.</translation>
    </message>
    <message>
        <source>--title and --no-title exclude each other.</source>
        <translation>--title과 --no-title은 함께 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>{0} has no effect on this chart.</source>
        <translation>{0} 옵션은 이 차트에 영향을 주지 않습니다.</translation>
    </message>
    <message>
        <source>{0} has an effect only on the roofline.</source>
        <translation>{0} 옵션은 루프라인에만 적용됩니다.</translation>
    </message>
    <message>
        <source>{0} has an effect only on the flow and the roofline.</source>
        <translation>{0} 옵션은 흐름 차트와 루프라인에만 적용됩니다.</translation>
    </message>
    <message>
        <source>roofline, flow, time, timeline, memory, memory-timeline, sweep, compare, payback, sandbox or report</source>
        <translation>roofline, flow, time, timeline, memory, memory-timeline, sweep, compare, payback, sandbox 또는 report</translation>
    </message>
</context>
<context>
    <name>config</name>
    <message>
        <source>Only square images and patches are modelled.</source>
        <translation>정사각형 이미지와 패치만 지원합니다.</translation>
    </message>
    <message>
        <source>It must be at most image_size, {0}.</source>
        <translation>image_size({0}) 이하여야 합니다.</translation>
    </message>
    <message>
        <source>It must be at most hidden_size, {0}.</source>
        <translation>hidden_size({0}) 이하여야 합니다.</translation>
    </message>
    <message>
        <source>It must divide num_attention_heads, {0}.</source>
        <translation>num_attention_heads({0})의 약수여야 합니다.</translation>
    </message>
    <message>
        <source>It must be from 1 to the number of experts, {0}.</source>
        <translation>1부터 전문가 수({0})까지여야 합니다.</translation>
    </message>
    <message>
        <source>Cross-attention is not modelled.</source>
        <translation>크로스 어텐션은 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>This config describes an adapter. Open the config.json of its base model.</source>
        <translation>이 config는 어댑터용입니다. 베이스 모델의 config.json을 여세요.</translation>
    </message>
    <message>
        <source>The model&apos;s config has no model_type. Add that key, or estimate the model roughly by size: set model.parameters.</source>
        <translation>모델 config에 model_type이 없습니다. 이 키를 추가하거나, model.parameters를 설정해 크기로 대략 추정하세요.</translation>
    </message>
    <message>
        <source>A model&apos;s config must be a JSON object.</source>
        <translation>모델 config는 JSON 객체여야 합니다.</translation>
    </message>
    <message>
        <source>It must be a number.</source>
        <translation>숫자여야 합니다.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>true 또는 false여야 합니다.</translation>
    </message>
    <message>
        <source>It must be text in quotes.</source>
        <translation>따옴표로 묶은 텍스트여야 합니다.</translation>
    </message>
    <message>
        <source>It must be a list of names.</source>
        <translation>이름의 목록이어야 합니다.</translation>
    </message>
    <message>
        <source>It must be an object.</source>
        <translation>객체여야 합니다.</translation>
    </message>
    <message>
        <source>The model&apos;s config has no {0}. {1}</source>
        <translation>모델 config에 {0} 키가 없습니다. {1}</translation>
    </message>
    <message>
        <source>In the model&apos;s config, {0} is {1}. {2}</source>
        <translation>모델 config의 {0} 값이 {1}입니다. {2}</translation>
    </message>
    <message>
        <source>It must be a whole number from {0} to {1}.</source>
        <translation>{0}부터 {1}까지의 정수여야 합니다.</translation>
    </message>
    <message>
        <source>It must describe one of the model&apos;s layers.</source>
        <translation>모델의 층 중 하나를 가리켜야 합니다.</translation>
    </message>
    <message>
        <source>The model has more than {0} kinds of layer.</source>
        <translation>모델의 층 종류가 {0}개를 넘습니다.</translation>
    </message>
    <message>
        <source>You can estimate it roughly by size, as a Llama-like model: set model.parameters, and model.active_parameters if it has experts.</source>
        <translation>Llama형 모델로 보고 크기로 대략 추정할 수 있습니다. model.parameters를 지정하고, 전문가가 있으면 model.active_parameters도 지정하세요.</translation>
    </message>
    <message>
        <source>The model type {0} is not modelled. {1}</source>
        <translation>{0} 유형의 모델은 지원하지 않습니다. {1}</translation>
    </message>
    <message>
        <source>This config describes a diffusion model ({0}). Those are not modelled, and no language model can stand in for one.</source>
        <translation>이 config는 확산 모델({0})용입니다. 확산 모델은 지원하지 않으며, 언어 모델로 대신할 수도 없습니다.</translation>
    </message>
    <message>
        <source>It must be a factor near 1.</source>
        <translation>1에 가까운 배수여야 합니다.</translation>
    </message>
    <message>
        <source>enable_moe_block needs it.</source>
        <translation>enable_moe_block에 필요한 값입니다.</translation>
    </message>
    <message>
        <source>It must name each of the {0} layers as one of {1}.</source>
        <translation>층 {0}개를 각각 다음 중 하나로 지정해야 합니다: {1}</translation>
    </message>
    <message>
        <source>It must be a small factor on hidden_size, such as 2.</source>
        <translation>hidden_size에 곱할 작은 배수여야 합니다. 예: 2</translation>
    </message>
    <message>
        <source>It must divide the width of the Mamba layers, {0}.</source>
        <translation>Mamba 층의 너비({0})의 약수여야 합니다.</translation>
    </message>
    <message>
        <source>It must give from 1 to {0} layers, each of them mamba (M), attention (*), mlp (-) or moe (E).</source>
        <translation>층을 1개부터 {0}개까지 지정해야 하며, 각각 mamba(M), attention(*), mlp(-), moe(E) 중 하나여야 합니다.</translation>
    </message>
    <message>
        <source>A Llama-like model of about its size can stand in for it: {0}</source>
        <translation>크기가 비슷한 Llama형 모델로 대신할 수 있습니다: {0}</translation>
    </message>
</context>
<context>
    <name>conflict</name>
    <message>
        <source>hardware.peak_tflops is empty, but a device needs a peak in at least one format, such as bf16.</source>
        <translation>hardware.peak_tflops가 비어 있습니다. 장치에는 bf16 등 적어도 한 형식의 최대 성능이 필요합니다.</translation>
    </message>
    <message>
        <source>model.heads ({0}) must be a multiple of model.kv_heads ({1}), because equal groups of heads share each key and value.</source>
        <translation>model.heads({0})는 model.kv_heads({1})의 배수여야 합니다. 같은 크기의 헤드 그룹이 키와 값을 공유하기 때문입니다.</translation>
    </message>
    <message>
        <source>model.experts_per_token ({0}) cannot exceed model.experts ({1}).</source>
        <translation>model.experts_per_token({0})은 model.experts({1})를 넘을 수 없습니다.</translation>
    </message>
    <message>
        <source>Neither model.expert_layers ({0}) nor model.sliding_layers ({1}) can exceed model.layers ({2}).</source>
        <translation>model.expert_layers({0})와 model.sliding_layers({1})는 model.layers({2})를 넘을 수 없습니다.</translation>
    </message>
    <message>
        <source>model.patch ({0}) cannot exceed model.image ({1}), because patches are cut from the image.</source>
        <translation>model.patch({0})는 model.image({1})를 넘을 수 없습니다. 패치는 이미지를 잘라 만들기 때문입니다.</translation>
    </message>
    <message>
        <source>model.latent_kv_rank ({0}) needs model.latent_value_dim, the width of a value.</source>
        <translation>model.latent_kv_rank({0})에는 값(value)의 너비인 model.latent_value_dim이 필요합니다.</translation>
    </message>
    <message>
        <source>model.head_dim ({0}) cannot be less than its rotary part ({1}).</source>
        <translation>model.head_dim({0})은 로터리 부분({1})보다 작을 수 없습니다.</translation>
    </message>
    <message>
        <source>training.optimizer_in_backward needs training.accumulation 1, not {0}: it uses each gradient at once, so there is none to add up.</source>
        <translation>training.optimizer_in_backward를 쓰려면 training.accumulation이 1이어야 합니다(현재 {0}). 그래디언트를 즉시 써 버려 누적할 것이 없기 때문입니다.</translation>
    </message>
    <message>
        <source>training.average_sequence ({0}) cannot exceed training.sequence ({1}), which is the longest sample.</source>
        <translation>training.average_sequence({0})는 가장 긴 샘플인 training.sequence({1})를 넘을 수 없습니다.</translation>
    </message>
    <message>
        <source>cluster.tensor_parallel ({0}) and cluster.pipeline_parallel ({1}) must both be 1 for this model, because only transformers are split between devices.</source>
        <translation>이 모델에서는 cluster.tensor_parallel({0})과 cluster.pipeline_parallel({1})이 모두 1이어야 합니다. 트랜스포머만 여러 장치로 분할할 수 있기 때문입니다.</translation>
    </message>
    <message>
        <source>cluster.devices ({0}) must be a multiple of cluster.tensor_parallel ({1}) times cluster.pipeline_parallel ({2}), because each copy of the model takes that many devices.</source>
        <translation>cluster.devices({0})는 cluster.tensor_parallel({1}) × cluster.pipeline_parallel({2})의 배수여야 합니다. 모델 복제본 하나가 그만큼의 장치를 쓰기 때문입니다.</translation>
    </message>
    <message>
        <source>cluster.tensor_parallel ({0}) must divide the model&apos;s {1} attention heads, because each device takes whole heads.</source>
        <translation>cluster.tensor_parallel({0})은 모델의 어텐션 헤드 수({1})의 약수여야 합니다. 각 장치가 헤드를 통째로 맡기 때문입니다.</translation>
    </message>
    <message>
        <source>cluster.tensor_parallel ({0}) must divide the model&apos;s {1} key and value heads, or be a multiple of them, so that all devices get equally many.</source>
        <translation>모든 장치가 같은 수를 맡으려면 cluster.tensor_parallel({0})이 모델의 키·값 헤드 수({1})의 약수이거나 배수여야 합니다.</translation>
    </message>
    <message>
        <source>cluster.pipeline_parallel ({0}) times cluster.pipeline_chunks ({1}) cannot exceed the model&apos;s {2} layers, because each chunk needs a layer.</source>
        <translation>cluster.pipeline_parallel({0}) × cluster.pipeline_chunks({1})는 모델의 층 수({2})를 넘을 수 없습니다. 청크마다 층이 하나는 필요하기 때문입니다.</translation>
    </message>
    <message>
        <source>training.lora_targets is only gate, but this model has no gate, so LoRA would train nothing. Its targets are q, k, v, o, up and down.</source>
        <translation>training.lora_targets가 gate뿐인데 이 모델에는 gate가 없어 LoRA로 학습되는 가중치가 없습니다. 가능한 대상은 q, k, v, o, up, down입니다.</translation>
    </message>
    <message>
        <source>The groups of model.stack say which layers slide or have experts. Leave out model.sliding_layers and model.expert_layers.</source>
        <translation>슬라이딩 윈도나 전문가가 있는 층은 model.stack의 그룹이 정합니다. model.sliding_layers와 model.expert_layers는 빼세요.</translation>
    </message>
    <message>
        <source>model.experts ({0}) must be above 0 if a group of model.stack has experts, and 0 if none has.</source>
        <translation>model.experts({0})는 model.stack에 전문가가 있는 그룹이 있으면 0보다 커야 하고, 없으면 0이어야 합니다.</translation>
    </message>
    <message>
        <source>A scan needs model.scan_heads, scan_head_dim, scan_state and scan_convolution. Mamba-1 also needs scan_rank, and the others scan_groups and scan_chunk.</source>
        <translation>스캔에는 model.scan_heads, scan_head_dim, scan_state, scan_convolution이 필요합니다. Mamba-1에는 scan_rank도, 나머지에는 scan_groups와 scan_chunk도 필요합니다.</translation>
    </message>
    <message>
        <source>cluster.tensor_parallel ({0}) must divide the model&apos;s {1} scan heads, because each device takes whole heads.</source>
        <translation>장치마다 헤드를 통째로 맡으므로, cluster.tensor_parallel({0})은 모델의 스캔 헤드 수 {1}의 약수여야 합니다.</translation>
    </message>
    <message>
        <source>cluster.context_parallel ({0}) needs a model that reads text, and samples of at least as many tokens.</source>
        <translation>cluster.context_parallel({0})에는 텍스트를 읽는 모델과, 토큰이 그 수 이상인 샘플이 필요합니다.</translation>
    </message>
    <message>
        <source>cluster.devices ({0}) must be a multiple of cluster.context_parallel ({1}) times cluster.tensor_parallel ({2}) times cluster.pipeline_parallel ({3}), because each batch takes that many devices.</source>
        <translation>배치 하나에 그만큼의 장치가 필요하므로, cluster.devices({0})는 cluster.context_parallel({1}), cluster.tensor_parallel({2}), cluster.pipeline_parallel({3})을 곱한 값의 배수여야 합니다.</translation>
    </message>
    <message>
        <source>cluster.expert_parallel ({0}) must divide the model&apos;s {1} experts, because each device takes whole experts.</source>
        <translation>장치마다 전문가를 통째로 맡으므로, cluster.expert_parallel({0})은 모델의 전문가 수 {1}의 약수여야 합니다.</translation>
    </message>
    <message>
        <source>cluster.expert_parallel ({0}) must divide the number of devices in a pipeline stage ({1}), which is cluster.devices over cluster.pipeline_parallel.</source>
        <translation>cluster.expert_parallel({0})은 파이프라인 스테이지 하나의 장치 수({1})의 약수여야 합니다. 이 수는 cluster.devices를 cluster.pipeline_parallel로 나눈 값입니다.</translation>
    </message>
    <message>
        <source>job must be supervised for this model, because generation, DPO and GRPO need a decoder that predicts the next token.</source>
        <translation>이 모델에서는 job이 supervised여야 합니다. 생성, DPO, GRPO에는 다음 토큰을 예측하는 디코더가 필요합니다.</translation>
    </message>
    <message>
        <source>generation.output ({0}) cannot exceed generation.longest_output ({1}), because it is the average.</source>
        <translation>generation.output({0})은 평균이므로 generation.longest_output({1})보다 클 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>estimate</name>
    <message>
        <source>Parameters</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>{0} in the model, {1} trained</source>
        <translation>모델 전체 {0}, 학습 대상 {1}</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>스텝 수</translation>
    </message>
    <message>
        <source>{0}, of {1} each</source>
        <translation>{0}, 스텝당 {1}</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>에너지</translation>
    </message>
    <message>
        <source>{0} at the assumed power</source>
        <translation>{0} (가정한 전력 기준)</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>비용</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>한 스텝</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>비중</translation>
    </message>
    <message>
        <source>FLOP/byte</source>
        <translation>FLOP/바이트</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Memory per device</source>
        <translation>장치당 메모리</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Needed, with allocator slack</source>
        <translation>필요량(할당자 여유분 포함)</translation>
    </message>
    <message>
        <source>Usable</source>
        <translation>사용 가능</translation>
    </message>
    <message>
        <source>Offloaded</source>
        <translation>오프로드</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>근거</translation>
    </message>
    <message>
        <source>{0}; the nearest in `ridgepoint validate` is {1}</source>
        <translation>{0}. `ridgepoint validate`에서 가장 가까운 실행: {1}</translation>
    </message>
    <message>
        <source>Bound by</source>
        <translation>병목</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>대기</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>{0} at a time, of up to {1} tokens</source>
        <translation>한 번에 {0}개, 최대 {1} 토큰</translation>
    </message>
    <message>
        <source>{0} in the model</source>
        <translation>모델 전체 {0}</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>생성</translation>
    </message>
    <message>
        <source>{0} at a time; prefill at {1}, and decode at {2}</source>
        <translation>한 번에 {0}개, 프리필 {1}, 디코드 {2}</translation>
    </message>
    <message>
        <source>{0} a run: {1}</source>
        <translation>1회 {0}: {1}</translation>
    </message>
    <message>
        <source>No trainer is chosen, so none of a trainer&apos;s ways to save memory is on. Set training.software to yours; the window starts with {0}.</source>
        <translation>트레이너를 고르지 않아 트레이너의 메모리 절약 기능이 모두 꺼져 있습니다. training.software에 쓰는 트레이너를 지정하세요. 창의 기본값은 {0}입니다.</translation>
    </message>
</context>
<context>
    <name>example</name>
    <message>
        <source>Will a 70B model train on my Spark, and how?</source>
        <translation>내 Spark에서 70B 모델을 학습하려면?</translation>
    </message>
    <message>
        <source>Does FP4 or twice the bandwidth help more?</source>
        <translation>FP4와 대역폭 2배 중 무엇이 더 도움이 될까?</translation>
    </message>
    <message>
        <source>Two Sparks or a rented GH200?</source>
        <translation>Spark 두 대와 GH200 임대 중 어느 쪽이 나을까?</translation>
    </message>
    <message>
        <source>Four of us share this machine: what happens?</source>
        <translation>넷이서 이 장비를 함께 쓰면 어떻게 될까?</translation>
    </message>
    <message>
        <source>How much does the trainer matter?</source>
        <translation>트레이너는 얼마나 중요할까?</translation>
    </message>
    <message>
        <source>Which networks are memory-bound?</source>
        <translation>어떤 신경망이 메모리 바운드일까?</translation>
    </message>
    <message>
        <source>How do 256 chips pretrain a 70B model?</source>
        <translation>칩 256개로 70B 모델을 어떻게 사전 학습할까?</translation>
    </message>
    <message>
        <source>How fast does an 8B model write, and what helps?</source>
        <translation>8B 모델의 생성 속도는 얼마이고, 어떻게 높일까?</translation>
    </message>
    <message>
        <source>GRPO on an 8B model: Spark or GH200, and why?</source>
        <translation>8B 모델의 GRPO에는 Spark와 GH200 중 어느 쪽이 왜 나을까?</translation>
    </message>
    <message>
        <source>What does DPO cost beyond supervised training?</source>
        <translation>DPO는 지도 학습보다 비용이 얼마나 더 들까?</translation>
    </message>
    <message>
        <source>A second Spark, an RTX PRO 6000, or renting?</source>
        <translation>Spark 추가, RTX PRO 6000, 임대 중 무엇이 나을까?</translation>
    </message>
</context>
<context>
    <name>export</name>
    <message>
        <source>Assumptions — {0}.</source>
        <translation>가정 — {0}.</translation>
    </message>
    <message>
        <source>The scenarios differ in: {0}.</source>
        <translation>시나리오 간 차이: {0}.</translation>
    </message>
    <message>
        <source>The likely range holds 80% of measured runs.</source>
        <translation>예상 범위에는 실측의 80%가 들어갑니다.</translation>
    </message>
    <message>
        <source>Usable capacity leaves out what the system and the driver keep.</source>
        <translation>사용 가능한 용량은 시스템과 드라이버의 몫을 뺀 값입니다.</translation>
    </message>
    <message>
        <source>Estimated by Ridgepoint {0}, in part beyond the published measurements.</source>
        <translation>Ridgepoint {0} 추정치이며, 일부는 공개 실측의 범위를 벗어납니다.</translation>
    </message>
    <message>
        <source>Estimated by Ridgepoint {0}.</source>
        <translation>Ridgepoint {0} 추정치입니다.</translation>
    </message>
    <message>
        <source>Calibrated to {0}.</source>
        <translation>{0} 기준으로 보정했습니다.</translation>
    </message>
    <message>
        <source>--chart: {0} is not a chart. Did you mean {1}? The charts are {2}.</source>
        <translation>--chart: {0} 차트는 없습니다. 가장 비슷한 이름은 {1}입니다. 차트: {2}.</translation>
    </message>
    <message>
        <source>The name {0} gives no format of a report. End it with one of {1}.</source>
        <translation>파일 이름 {0}에서 보고서 형식을 알 수 없습니다. 다음 중 하나로 끝나야 합니다: {1}.</translation>
    </message>
    <message>
        <source>The name {0} gives no format of a chart. End it with one of {1}.</source>
        <translation>파일 이름 {0}에서 차트 형식을 알 수 없습니다. 다음 중 하나로 끝나야 합니다: {1}.</translation>
    </message>
    <message>
        <source>{0} is not a size. Use slide, page or column, or a width and a height in mm, cm, in or px, such as 120x80mm or 1600x900px.</source>
        <translation>{0}: 크기가 아닙니다. slide, page, column 중 하나를 쓰거나 120x80mm, 1600x900px처럼 너비와 높이를 mm, cm, in, px 단위로 쓰세요.</translation>
    </message>
    <message>
        <source>The size {0} is not allowed. Each side takes {1} to {2} in ({3} to {4} px at {5} dpi), and at most {6} times the other.</source>
        <translation>크기 {0}: 허용되지 않습니다. 각 변은 {1}~{2} in({5} dpi에서 {3}~{4} px)이고 다른 변의 {6}배 이하여야 합니다.</translation>
    </message>
    <message>
        <source>--dpi: {0} is not allowed. Use a whole number from {1} to {2}.</source>
        <translation>--dpi: {0} 값은 허용되지 않습니다. {1}부터 {2}까지의 정수를 쓰세요.</translation>
    </message>
    <message>
        <source>An image of {0} × {1} pixels is too large; the limit is {2} pixels. Lower the resolution or the size, or export PDF or SVG.</source>
        <translation>{0} × {1} 픽셀 이미지는 너무 큽니다. 한도는 {2} 픽셀입니다. 해상도나 크기를 줄이거나 PDF 또는 SVG로 내보내세요.</translation>
    </message>
    <message>
        <source>The chart could not be copied.</source>
        <translation>차트를 복사하지 못했습니다.</translation>
    </message>
    <message>
        <source>The image could not be encoded as PNG.</source>
        <translation>이미지를 PNG로 인코딩하지 못했습니다.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>아무것도 내보내지 못했습니다.</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 이미지</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 문서</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 그림</translation>
    </message>
    <message>
        <source>CSV data</source>
        <translation>CSV 데이터</translation>
    </message>
    <message>
        <source>HTML page</source>
        <translation>HTML 페이지</translation>
    </message>
    <message>
        <source>Only text is estimated.</source>
        <translation>텍스트만 추정합니다.</translation>
    </message>
    <message>
        <source>{0} is not a range. Use two numbers, such as 1..1000.</source>
        <translation>{0}: 범위가 아닙니다. 1..1000처럼 숫자 두 개를 쓰세요.</translation>
    </message>
    <message>
        <source>The range {0} is not allowed. Its end must be larger than its start, and both within ±1e30.</source>
        <translation>{0} 범위는 허용되지 않습니다. 끝이 시작보다 커야 하고, 둘 다 ±1e30 이내여야 합니다.</translation>
    </message>
    <message>
        <source>The range {0} must start above zero, since its axis is logarithmic.</source>
        <translation>로그 축이므로 범위 {0}의 시작은 0보다 커야 합니다.</translation>
    </message>
    <message>
        <source>Hardware — {0}.</source>
        <translation>하드웨어 — {0}.</translation>
    </message>
    <message>
        <source>A layer is the average one, with each kind of work once; transfers that hide behind other work are spread over it.</source>
        <translation>각 층은 오퍼레이션을 종류마다 한 번씩 그린 평균적인 층이며, 다른 오퍼레이션과 겹쳐 가려지는 전송은 고르게 나누어 그렸습니다.</translation>
    </message>
    <message>
        <source>A slider takes at most {0} values, and {1} are given.</source>
        <translation>슬라이더의 값은 최대 {0}개인데 {1}개가 지정되었습니다.</translation>
    </message>
    <message>
        <source>Bytes are those of one device. A link is busy while they pass at the rate that it achieves, which is below its rating.</source>
        <translation>바이트는 장치 하나 기준입니다. 가동 시간은 정격보다 낮은 실제 전송 속도로 계산했습니다.</translation>
    </message>
    <message>
        <source>Type of {0} pt does not fit this size, so it is {1} pt. Use a larger size, or show less.</source>
        <translation>{0} pt 글자는 이 크기에 들어가지 않아 {1} pt로 줄였습니다. 크기를 키우거나 표시할 내용을 줄이세요.</translation>
    </message>
    <message>
        <source>Roofs are rated dense peaks. A crowded dot is moved, and tied to its place.</source>
        <translation>지붕은 정격 밀집 최대 성능입니다. 겹치는 점은 옮겨 그리고 원래 자리와 선으로 이었습니다.</translation>
    </message>
</context>
<context>
    <name>file</name>
    <message>
        <source>This image carries no workspace, or it is damaged. Only Ridgepoint&apos;s own PNG and SVG exports carry one, and other programs may strip it.</source>
        <translation>이 이미지에는 작업 공간이 없거나 손상되었습니다. Ridgepoint가 내보낸 PNG와 SVG에만 들어 있으며, 다른 프로그램이 지울 수도 있습니다.</translation>
    </message>
    <message>
        <source>Cannot read {0}: {1}.</source>
        <translation>{0} 파일을 읽을 수 없습니다: {1}.</translation>
    </message>
    <message>
        <source>This file holds a model&apos;s weights. Give the model&apos;s config.json instead, or choose its preset or its size.</source>
        <translation>모델 가중치 파일입니다. 대신 모델의 config.json을 지정하거나 프리셋 또는 크기를 선택하세요.</translation>
    </message>
    <message>
        <source>This file is a data set, and an estimate needs only its size. Give that as training.samples and training.average_sequence, or as training.tokens.</source>
        <translation>데이터셋 파일입니다. 추정에는 크기만 필요합니다. training.samples와 training.average_sequence, 또는 training.tokens로 지정하세요.</translation>
    </message>
    <message>
        <source>This file is a PDF, which carries no workspace. Give the workspace, or a chart that was exported as PNG or SVG.</source>
        <translation>PDF 파일에는 작업 공간이 들어 있지 않습니다. 작업 공간 파일이나 PNG 또는 SVG로 내보낸 차트를 지정하세요.</translation>
    </message>
    <message>
        <source>This is a binary file. Give a scenario or a workspace in JSON, a model&apos;s config.json, or a chart that was exported as PNG or SVG.</source>
        <translation>바이너리 파일입니다. JSON 시나리오나 작업 공간, 모델의 config.json, 또는 PNG나 SVG로 내보낸 차트를 지정하세요.</translation>
    </message>
    <message>
        <source>{0} is a pipe or a device, which may never end. Give an ordinary file.</source>
        <translation>{0}: 파이프나 장치 파일이어서 읽기가 끝나지 않을 수 있습니다. 일반 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>This file is a lesson. To play it, open it in the window: ridgepoint FILE.</source>
        <translation>레슨 파일입니다. 진행하려면 창에서 여세요: ridgepoint FILE.</translation>
    </message>
    <message>
        <source>This file comes with a model, but does not give its shape. Give the model&apos;s config.json instead.</source>
        <translation>모델에 딸린 파일이지만 모델 구조는 들어 있지 않습니다. 대신 모델의 config.json을 지정하세요.</translation>
    </message>
    <message>
        <source>{0} holds weights, so the model is read from the config.json beside it.</source>
        <translation>{0}: 가중치 파일이므로 옆에 있는 config.json에서 모델을 읽습니다.</translation>
    </message>
    <message>
        <source>This file is a trainer&apos;s log. Give it to ridgepoint import, or to check as --log.</source>
        <translation>이 파일은 트레이너의 로그입니다. ridgepoint import나 check의 --log에 지정하세요.</translation>
    </message>
</context>
<context>
    <name>hardware</name>
    <message>
        <source>{0} ({1}) is too far from {2} ({3}) to be of the same device. Correct one, or remove the measurement.</source>
        <translation>{0}({1})의 값이 {2}({3})의 값과 너무 달라 같은 장치로 볼 수 없습니다. 하나를 고치거나 측정값을 지우세요.</translation>
    </message>
    <message>
        <source>The device lacks {0}. A custom device needs a peak, a bandwidth and a capacity; to change a preset instead, name it in hardware.base.</source>
        <translation>장치에 {0} 값이 없습니다. 사용자 지정 장치에는 최대 성능, 대역폭, 용량이 필요합니다. 프리셋을 바꾸려면 hardware.base에 이름을 쓰세요.</translation>
    </message>
    <message>
        <source>published</source>
        <translation>공개값</translation>
    </message>
    <message>
        <source>derived</source>
        <translation>유도값</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>측정값</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>가정값</translation>
    </message>
    <message>
        <source>entered</source>
        <translation>입력값</translation>
    </message>
    <message>
        <source>There is no hardware preset {0}. The nearest is {1}. The presets are {2}.</source>
        <translation>{0} 하드웨어 프리셋은 없습니다. 가장 비슷한 이름은 {1}입니다. 프리셋: {2}.</translation>
    </message>
    <message>
        <source>Custom device</source>
        <translation>사용자 지정 장치</translation>
    </message>
    <message>
        <source>There is no hardware preset {0}. The presets are {1}.</source>
        <translation>{0} 하드웨어 프리셋은 없습니다. 프리셋: {1}.</translation>
    </message>
    <message>
        <source>second-hand</source>
        <translation>간접 인용</translation>
    </message>
    <message>
        <source>The prices are those of {0}. Of a range, the middle is taken.</source>
        <translation>{0} 기준 가격입니다. 범위가 있으면 중간값을 씁니다.</translation>
    </message>
    <message>
        <source>{0} Your remembered devices are {1}.</source>
        <translation>{0} 저장해 둔 장치: {1}.</translation>
    </message>
</context>
<context>
    <name>hub</name>
    <message>
        <source>It is gated, and your token has no access. Ask for access on its page.</source>
        <translation>접근이 제한된 모델이며, 액세스 토큰에 권한이 없습니다. 모델 페이지에서 권한을 요청하세요.</translation>
    </message>
    <message>
        <source>It is gated. Ask for access on its page, and set HF_TOKEN to your token.</source>
        <translation>접근이 제한된 모델입니다. 모델 페이지에서 권한을 요청하고, HF_TOKEN에 액세스 토큰을 지정하세요.</translation>
    </message>
    <message>
        <source>It has no config.json. For an adapter or a GGUF file, give the model that it was made from.</source>
        <translation>config.json이 없습니다. 어댑터나 GGUF 파일이라면 원본 모델을 지정하세요.</translation>
    </message>
    <message>
        <source>The model does not exist, or it is private and your token has no access.</source>
        <translation>모델이 없거나, 비공개 모델인데 액세스 토큰에 권한이 없습니다.</translation>
    </message>
    <message>
        <source>The model does not exist, or it is private and needs HF_TOKEN.</source>
        <translation>모델이 없거나, 비공개 모델이어서 HF_TOKEN이 필요합니다.</translation>
    </message>
    <message>
        <source>{0} has had too many requests. Try again later.</source>
        <translation>{0}에 요청이 너무 많습니다. 나중에 다시 시도하세요.</translation>
    </message>
    <message>
        <source>{0} denies access, with HTTP status {1}. Check what your token may read.</source>
        <translation>{0}에서 접근을 거부했습니다(HTTP 상태 {1}). 액세스 토큰의 읽기 권한을 확인하세요.</translation>
    </message>
    <message>
        <source>{0} answered with HTTP status {1}.</source>
        <translation>{0}에서 HTTP 상태 {1} 응답을 보냈습니다.</translation>
    </message>
    <message>
        <source>{0} is set, which forbids going online.</source>
        <translation>{0} 환경 변수가 설정되어 있어 인터넷에 접속하지 않습니다.</translation>
    </message>
    <message>
        <source>HF_ENDPOINT must be an address that starts with https:// or http://.</source>
        <translation>HF_ENDPOINT는 https:// 또는 http://로 시작하는 주소여야 합니다.</translation>
    </message>
    <message>
        <source>{0} did not answer in full within {1} s.</source>
        <translation>{0}의 응답이 {1}초 안에 끝나지 않았습니다.</translation>
    </message>
    <message>
        <source>The answer is over {0} MiB, which is too large for a config.json.</source>
        <translation>응답이 {0} MiB를 넘어, config.json으로 보기에는 너무 큽니다.</translation>
    </message>
    <message>
        <source>The connection to {0} failed: {1}.</source>
        <translation>{0}에 연결하지 못했습니다: {1}.</translation>
    </message>
    <message>
        <source>{0} redirects more than {1} times.</source>
        <translation>{0}의 리디렉션이 {1}번을 넘습니다.</translation>
    </message>
    <message>
        <source>{0} redirects to an address that is not safe to follow.</source>
        <translation>{0}에서 안전하지 않은 주소로 리디렉션합니다.</translation>
    </message>
    <message>
        <source>Cannot fetch {0}. {1}</source>
        <translation>가져오지 못했습니다: {0}. {1}</translation>
    </message>
</context>
<context>
    <name>json</name>
    <message>
        <source>{0} and {1} say the same thing. Give only one of them.</source>
        <translation>{0}, {1} 키는 뜻이 같습니다. 하나만 지정하세요.</translation>
    </message>
    <message>
        <source>The key {0} is a duplicate of {1}. Give it only once.</source>
        <translation>{0} 키는 {1} 키와 중복됩니다. 한 번만 지정하세요.</translation>
    </message>
    <message>
        <source>{0}: {1} is not allowed. Use an object, with a key such as {2}.</source>
        <translation>{0}: {1} 값은 허용되지 않습니다. {2} 같은 키가 있는 객체를 쓰세요.</translation>
    </message>
    <message>
        <source>{0}: {1} is not allowed. Use text in quotes.</source>
        <translation>{0}: {1} 값은 허용되지 않습니다. 따옴표로 묶은 텍스트를 쓰세요.</translation>
    </message>
    <message>
        <source>training.method qlora quantizes the frozen weights, but training.frozen_weights is bf16. Use lora, or leave training.frozen_weights out.</source>
        <translation>training.method qlora는 동결 가중치를 양자화하는데 training.frozen_weights가 bf16입니다. lora를 쓰거나 training.frozen_weights를 빼세요.</translation>
    </message>
    <message>
        <source>calibration: {0} is not allowed. Use null, or an object with time_factor.</source>
        <translation>calibration: {0} 값은 허용되지 않습니다. null 또는 time_factor가 있는 객체를 쓰세요.</translation>
    </message>
    <message>
        <source>This file is of version {0}, from a newer Ridgepoint. Ridgepoint {1} reads version {2}; update it to open the file.</source>
        <translation>이 파일은 새 버전의 Ridgepoint에서 만들었습니다(파일 버전 {0}). Ridgepoint {1}에서는 파일 버전 {2}까지 읽습니다. 파일을 열려면 업데이트하세요.</translation>
    </message>
    <message>
        <source>{0} is not KEY=VALUE in UTF-8, such as training.precision=fp8.</source>
        <translation>{0}: training.precision=fp8 같은 UTF-8 KEY=VALUE 형식이 아닙니다.</translation>
    </message>
    <message>
        <source>A scenario must be an object in curly brackets, not {0}.</source>
        <translation>시나리오는 중괄호로 묶은 객체여야 합니다. 받은 값: {0}.</translation>
    </message>
    <message>
        <source>Scenario {0}</source>
        <translation>시나리오 {0}</translation>
    </message>
    <message>
        <source>The file holds {0} scenarios, but the window and the charts show 1 to {1}.</source>
        <translation>파일에 시나리오가 {0}개 있지만 창과 차트는 1~{1}개를 표시합니다.</translation>
    </message>
    <message>
        <source>This number is too large.</source>
        <translation>숫자가 너무 큽니다.</translation>
    </message>
    <message>
        <source>This is not Unicode text. Save the file as UTF-8.</source>
        <translation>유니코드 텍스트가 아닙니다. 파일을 UTF-8로 저장하세요.</translation>
    </message>
    <message>
        <source>The text ends too early; a closing bracket may be missing.</source>
        <translation>텍스트가 중간에 끊겼습니다. 닫는 괄호가 빠졌을 수 있습니다.</translation>
    </message>
    <message>
        <source>A closing quote is missing, or the text in quotes holds a line break or a tab.</source>
        <translation>닫는 따옴표가 없거나, 따옴표 안에 줄 바꿈이나 탭이 있습니다.</translation>
    </message>
    <message>
        <source>A backslash in quotes must be doubled, or start a valid escape.</source>
        <translation>따옴표 안의 백슬래시는 두 번 쓰거나 올바른 이스케이프 시퀀스로 써야 합니다.</translation>
    </message>
    <message>
        <source>A key in straight double quotes is expected. A number such as 2,048 needs quotes too.</source>
        <translation>곧은 큰따옴표로 묶은 키가 와야 합니다. 2,048 같은 숫자에도 따옴표가 필요합니다.</translation>
    </message>
    <message>
        <source>A colon is expected after the key.</source>
        <translation>키 뒤에는 콜론이 와야 합니다.</translation>
    </message>
    <message>
        <source>A comma or a closing bracket is expected. A value such as 8B needs quotes.</source>
        <translation>쉼표나 닫는 괄호가 와야 합니다. 8B 같은 값에는 따옴표가 필요합니다.</translation>
    </message>
    <message>
        <source>More text follows the end. Several scenarios go in one list, between [ and ].</source>
        <translation>JSON이 끝난 뒤에 텍스트가 더 있습니다. 여러 시나리오는 [ 와 ] 사이의 목록 하나에 넣으세요.</translation>
    </message>
    <message>
        <source>A value is expected. Text needs straight double quotes.</source>
        <translation>값이 와야 합니다. 텍스트는 곧은 큰따옴표로 묶어야 합니다.</translation>
    </message>
    <message>
        <source>The input is empty. The shortest scenario is {}.</source>
        <translation>입력이 비어 있습니다. 가장 짧은 시나리오는 {}입니다.</translation>
    </message>
    <message>
        <source>The key {0} is a duplicate. Give it only once.</source>
        <translation>{0} 키가 중복됩니다. 한 번만 지정하세요.</translation>
    </message>
    <message>
        <source>Broken JSON at line {0}, column {1}. {2}</source>
        <translation>{0}행 {1}열의 JSON이 잘못되었습니다. {2}</translation>
    </message>
    <message>
        <source>At line {0}, column {1}: {2}</source>
        <translation>{0}행 {1}열: {2}</translation>
    </message>
    <message>
        <source>A list is longer than the limit of {0} items. Split it.</source>
        <translation>목록이 한도인 {0}개 항목보다 깁니다. 나누세요.</translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of {0}.</source>
        <translation>중첩이 한도인 {0}단계보다 깊습니다.</translation>
    </message>
    <message>
        <source>The input is larger than the limit of {0}.</source>
        <translation>입력이 한도인 {0}보다 큽니다.</translation>
    </message>
    <message>
        <source>view.colours holds {0} twice, but each scenario needs its own colour.</source>
        <translation>view.colours에 {0} 값이 두 번 있습니다. 시나리오마다 색이 달라야 합니다.</translation>
    </message>
    <message>
        <source>scenarios: {0} is not allowed. Use a list in square brackets.</source>
        <translation>scenarios: {0} 값은 허용되지 않습니다. 대괄호로 묶은 목록을 쓰세요.</translation>
    </message>
    <message>
        <source>view.hidden hides every scenario, but one must show.</source>
        <translation>view.hidden이 모든 시나리오를 숨깁니다. 하나는 표시해야 합니다.</translation>
    </message>
    <message>
        <source>{0}: {1} is not allowed. The second number must be larger than the first.</source>
        <translation>{0}: {1} 값은 허용되지 않습니다. 둘째 숫자가 첫째보다 커야 합니다.</translation>
    </message>
    <message>
        <source>{0}: {1} is not allowed. Use two numbers, such as [1, 10].</source>
        <translation>{0}: {1} 값은 허용되지 않습니다. [1, 10]처럼 숫자 두 개를 쓰세요.</translation>
    </message>
</context>
<context>
    <name>language code of this translation</name>
    <message>
        <source>en</source>
        <translation>ko</translation>
    </message>
</context>
<context>
    <name>log</name>
    <message>
        <source>This log has no training loss, so it is of an evaluation or a prediction. Give the log of the training run.</source>
        <translation>학습 손실이 없으므로 평가나 예측의 로그입니다. 학습 실행의 로그를 지정하세요.</translation>
    </message>
    <message>
        <source>No progress of a training run was found. Give trainer_state.json, all_results.json, trainer_log.jsonl, or a console log with the progress bar.</source>
        <translation>학습 진행 기록을 찾지 못했습니다. trainer_state.json, all_results.json, trainer_log.jsonl 또는 진행 표시줄이 있는 콘솔 로그를 지정하세요.</translation>
    </message>
    <message>
        <source>A step of the log holds {0} samples, but one of the job as it is described holds {1}. Check the batch and the number of devices.</source>
        <translation>로그에서는 한 스텝의 샘플이 {0}개인데 지금 설정에서는 {1}개입니다. 배치와 장치 수를 확인하세요.</translation>
    </message>
    <message>
        <source>The log counts only the tokens that carry a loss, without prompts and padding, so the run is faster than it seems.</source>
        <translation>이 로그는 프롬프트와 패딩을 빼고 손실에 쓰이는 토큰만 세므로, 실제 실행은 보이는 것보다 빠릅니다.</translation>
    </message>
    <message>
        <source>The log&apos;s time includes any evaluation and saving, and is too short if the run was resumed.</source>
        <translation>로그의 시간에는 평가와 저장이 포함되며, 이어서 실행한 경우에는 실제보다 짧습니다.</translation>
    </message>
    <message>
        <source>The log names the device {0}, which is no preset.</source>
        <translation>로그에 적힌 장치({0})는 프리셋에 없습니다.</translation>
    </message>
    <message>
        <source>This log holds no time, as is usual for a checkpoint&apos;s. Give trainer_log.jsonl, the console log or a progress line.</source>
        <translation>이 로그에는 시간 정보가 없습니다. 체크포인트의 로그는 대개 그렇습니다. trainer_log.jsonl, 콘솔 로그 또는 진행 표시줄 한 줄을 입력하세요.</translation>
    </message>
</context>
<context>
    <name>measure</name>
    <message>
        <source>Measured CPU</source>
        <translation>측정한 CPU</translation>
    </message>
    <message>
        <source>Memory-bound</source>
        <translation>메모리 바운드</translation>
    </message>
    <message>
        <source>Compute-bound</source>
        <translation>연산 바운드</translation>
    </message>
    <message>
        <source>Peak {0} · bandwidth {1} · ridge {2} FLOP/byte</source>
        <translation>최대 성능 {0} · 대역폭 {1} · 릿지 {2} FLOP/바이트</translation>
    </message>
    <message>
        <source>{0}: FP32 with {1}, threads: {2}. Each figure is the best of {3} runs. The worst run was {4} lower for the peak, and {5} lower for the bandwidth.</source>
        <translation>{0}: FP32, {1} 사용, 스레드 {2}개. 각 수치는 {3}회 실행 중 최고값입니다. 최저값은 최대 성능에서 {4}, 대역폭에서 {5} 낮았습니다.</translation>
    </message>
    <message>
        <source>The runs differ widely, so these figures may be too low. Close other programs and measure again.</source>
        <translation>실행마다 차이가 커서 이 수치가 실제보다 낮을 수 있습니다. 다른 프로그램을 닫고 다시 측정하세요.</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>연산 강도</translation>
    </message>
    <message>
        <source>Best run</source>
        <translation>최고값</translation>
    </message>
    <message>
        <source>Of the roof</source>
        <translation>지붕 대비</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>편차</translation>
    </message>
    <message>
        <source>A kernel&apos;s best run</source>
        <translation>커널의 최고값</translation>
    </message>
    <message>
        <source>Down to its worst run</source>
        <translation>최저값까지의 범위</translation>
    </message>
    <message>
        <source>Measuring: {0} of {1} runs. Ctrl+C cancels.</source>
        <translation>측정 중: {1}회 중 {0}회. Ctrl+C로 취소합니다.</translation>
    </message>
    <message>
        <source>Intensity: {0}
Best run: {1}, {2} of the roof
Worst run: {3}</source>
        <translation>연산 강도: {0}
최고값: {1}, 지붕의 {2}
최저값: {3}</translation>
    </message>
</context>
<context>
    <name>model</name>
    <message>
        <source>There is no such file as {0}. Give the path of a config.json or of its folder.</source>
        <translation>{0} 파일이 없습니다. config.json이나 그 폴더의 경로를 지정하세요.</translation>
    </message>
    <message>
        <source>{0} and {1} describe the model in two different ways. Give only one of them.</source>
        <translation>{0}, {1} 키는 모델을 서로 다른 방식으로 기술합니다. 하나만 지정하세요.</translation>
    </message>
    <message>
        <source>model.name names only a model that is given by its shape or its config. Name the scenario instead.</source>
        <translation>model.name은 구조나 config로 지정한 모델에만 쓸 수 있습니다. 대신 시나리오에 이름을 붙이세요.</translation>
    </message>
    <message>
        <source>The model&apos;s shape lacks {0}. Give them, or give model.parameters or model.config instead.</source>
        <translation>모델 구조에 {0} 값이 없습니다. 이 값을 지정하거나 model.parameters 또는 model.config를 쓰세요.</translation>
    </message>
    <message>
        <source>model.hidden ({0}) is not a multiple of model.heads ({1}). Change one of them, or give model.head_dim.</source>
        <translation>model.hidden({0})이 model.heads({1})의 배수가 아닙니다. 둘 중 하나를 바꾸거나 model.head_dim을 지정하세요.</translation>
    </message>
    <message>
        <source>{0} model ({1} active)</source>
        <translation>{0} 모델(활성 {1})</translation>
    </message>
    <message>
        <source>{0} model</source>
        <translation>{0} 모델</translation>
    </message>
    <message>
        <source>There is no model preset {0}. The nearest is {1}; &quot;ridgepoint presets&quot; lists them all. Any other model can be given by its size or its config.json.</source>
        <translation>{0} 모델 프리셋은 없습니다. 가장 비슷한 이름은 {1}이며, &quot;ridgepoint presets&quot;로 전체 목록을 볼 수 있습니다. 다른 모델은 크기나 config.json으로 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>model.active_parameters: {0} is too few for a model of {1}, whose router alone would use them up. Real models keep 2% or more active.</source>
        <translation>model.active_parameters: {0} 값은 {1} 모델에 너무 적어 라우터만으로 다 차 버립니다. 실제 모델은 2% 이상이 활성입니다.</translation>
    </message>
    <message>
        <source>{0}: {1} is out of range. It must be from {2} to {3}.</source>
        <translation>{0}: {1} 값이 범위를 벗어났습니다. {2}부터 {3}까지여야 합니다.</translation>
    </message>
    <message>
        <source>{0} is a size, not a preset. Give it as model.parameters.</source>
        <translation>{0} 값은 프리셋이 아니라 크기입니다. model.parameters로 지정하세요.</translation>
    </message>
    <message>
        <source>{0} is a path, not a preset. Give it as model.config.</source>
        <translation>{0} 값은 프리셋이 아니라 경로입니다. model.config로 지정하세요.</translation>
    </message>
    <message>
        <source>There is no model preset {0}; &quot;ridgepoint presets&quot; lists them all. Any other model can be given by model.parameters or model.config.</source>
        <translation>{0} 모델 프리셋은 없습니다. &quot;ridgepoint presets&quot;로 전체 목록을 볼 수 있습니다. 그 밖의 모델은 model.parameters나 model.config로 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>It is no Hugging Face id either: those are OWNER/NAME, in letters, digits and single dots, hyphens or underscores.</source>
        <translation>Hugging Face ID도 아닙니다. ID는 OWNER/NAME 형식이며, 영문자와 숫자, 연속되지 않는 점, 하이픈, 밑줄로 이루어집니다.</translation>
    </message>
    <message>
        <source>This one is not in your Hugging Face cache either; --online fetches its config.json from the Hub.</source>
        <translation>Hugging Face 캐시에도 없습니다. --online을 쓰면 Hub에서 config.json을 가져옵니다.</translation>
    </message>
    <message>
        <source>The config.json of {0}</source>
        <translation>{0}의 config.json</translation>
    </message>
    <message>
        <source>model.like must be a model with a stack of layer groups, and needs model.parameters, the size to scale it to.</source>
        <translation>model.like는 층 그룹 스택이 있는 모델이어야 하며, 맞출 크기인 model.parameters가 필요합니다.</translation>
    </message>
    <message>
        <source>model.stand_in_for marks only a model that is given by its size or its shape.</source>
        <translation>model.stand_in_for는 크기나 구조로 지정한 모델에만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>model.stack: {0} is not allowed. Use a list of up to {1} objects, each with a count and parts.</source>
        <translation>model.stack: {0} 값은 허용되지 않습니다. count와 parts가 있는 객체를 {1}개까지 담은 목록을 쓰세요.</translation>
    </message>
    <message>
        <source>model.stack, group {0}</source>
        <translation>model.stack의 {0}번째 그룹</translation>
    </message>
    <message>
        <source>{0} stand-in for {1}</source>
        <translation>{1} 대체 모델({0})</translation>
    </message>
    <message>
        <source>{0} scaled to {1}</source>
        <translation>{1} 크기로 조정한 {0}</translation>
    </message>
</context>
<context>
    <name>presets</name>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>메모리</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>대역폭</translation>
    </message>
    <message>
        <source>16-bit peak</source>
        <translation>16비트 최대 성능</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>릿지</translation>
    </message>
    <message>
        <source>Hardware, per device (--hardware ID shows its figures and sources):</source>
        <translation>하드웨어, 장치당 수치(--hardware ID로 수치와 출처를 볼 수 있습니다):</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>활성</translation>
    </message>
    <message>
        <source>Models:</source>
        <translation>모델:</translation>
    </message>
    <message>
        <source>Sources:</source>
        <translation>출처:</translation>
    </message>
    <message>
        <source>Your devices, remembered in the window:</source>
        <translation>창에서 저장해 둔 장치:</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>계열</translation>
    </message>
</context>
<context>
    <name>quantity</name>
    <message>
        <source>{0} is not a length of time such as 90s, 45 min, 4h12m, 2 days or 4:12:00.</source>
        <translation>{0}: 90s, 45 min, 4h12m, 2 days, 4:12:00 같은 시간이 아닙니다.</translation>
    </message>
    <message>
        <source>{0} is not a number such as 4, 0.5, 2,048, 1e8 or 100M.</source>
        <translation>{0}: 4, 0.5, 2,048, 1e8, 100M 같은 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>The comma in {0} is unclear. Write decimals with a point, as in 1.5; a comma may only separate thousands, as in 2,048.</source>
        <translation>{0}의 쉼표가 모호합니다. 소수는 1.5처럼 점으로 쓰고, 쉼표는 2,048처럼 천 단위 구분에만 쓰세요.</translation>
    </message>
    <message>
        <source>{0} is too large or too small to compute with.</source>
        <translation>{0}: 계산하기에 너무 크거나 작습니다.</translation>
    </message>
    <message>
        <source>The point in {0} is unclear: it may separate thousands. Write {1} or {2}.</source>
        <translation>{0}의 점은 천 단위 구분일 수도 있어 모호합니다. {1} 또는 {2} 형태로 쓰세요.</translation>
    </message>
</context>
<context>
    <name>recipe</name>
    <message>
        <source>No file names the device, so it is a {0}{1}.</source>
        <translation>장치를 지정한 파일이 없어 {0} 장치로 가정합니다{1}.</translation>
    </message>
    <message>
        <source>The recipe can split the job, but no file gives the number of devices, so it is {0}{1}.</source>
        <translation>여러 장치에 분산할 수 있는 레시피이지만 어느 파일에도 장치 수가 없어 {0}개로 가정합니다{1}.</translation>
    </message>
    <message>
        <source>No file gives the size of the data, so it is {0} tokens{1}.</source>
        <translation>어느 파일에도 데이터 크기가 없어 {0} 토큰으로 가정합니다{1}.</translation>
    </message>
    <message>
        <source>No file gives the average lengths, so a prompt has {0} tokens and a completion {1}{2}.</source>
        <translation>어느 파일에도 평균 길이가 없어 프롬프트는 {0} 토큰, 응답은 {1} 토큰으로 가정합니다{2}.</translation>
    </message>
    <message>
        <source>No file gives the average length, so every sample has the full {0} tokens. Most data is far shorter{1}.</source>
        <translation>어느 파일에도 평균 길이가 없어 모든 샘플을 최대 길이인 {0} 토큰으로 가정합니다. 실제 데이터는 대개 훨씬 짧습니다{1}.</translation>
    </message>
    <message>
        <source>The recipe leaves these out, so they are as usual for {0} {1} — {2}.</source>
        <translation>레시피에 없는 다음 설정은 {0} {1}의 기본값을 씁니다 — {2}.</translation>
    </message>
    <message>
        <source>No trainer&apos;s recipe was given, so these may not be the run&apos;s — {0}.</source>
        <translation>트레이너의 레시피가 없어 다음 설정은 실제 실행과 다를 수 있습니다 — {0}.</translation>
    </message>
    <message>
        <source>No file names the model, so it is {0}{1}.</source>
        <translation>모델을 지정한 파일이 없어 {0} 모델로 가정합니다{1}.</translation>
    </message>
    <message>
        <source>Each epoch is taken to reach its cap of {0} steps.</source>
        <translation>에포크마다 상한인 {0} 스텝을 채운다고 가정합니다.</translation>
    </message>
    <message>
        <source>The DeepSpeed file {0} was not found, so only its name was read. It may offload more: give it too.</source>
        <translation>DeepSpeed 파일({0})을 찾지 못해 이름만 읽었습니다. 오프로드가 더 있을 수 있으니 그 파일도 추가하세요.</translation>
    </message>
    <message>
        <source>from the log</source>
        <translation>로그에서 읽음</translation>
    </message>
    <message>
        <source>These may matter, but have no setting: {0}.</source>
        <translation>다음은 영향을 줄 수 있지만 해당하는 설정이 없습니다: {0}.</translation>
    </message>
    <message>
        <source>This is a recipe of {0}, which cannot be read. Describe the job with its settings instead.</source>
        <translation>{0} 레시피는 읽을 수 없습니다. 작업을 설정으로 직접 입력하세요.</translation>
    </message>
    <message>
        <source>This recipe&apos;s job is {0} ({1}), which is not modelled. Supervised training, DPO and GRPO are.</source>
        <translation>이 레시피의 작업 유형은 지원하지 않습니다: {0}({1}). 지도 학습, DPO, GRPO만 지원합니다.</translation>
    </message>
    <message>
        <source>This file of {0} trains nothing: it merges, evaluates or chats. Give the recipe of the training run.</source>
        <translation>이 {0} 파일은 학습용이 아니라 병합, 평가 또는 대화용입니다. 학습 실행의 레시피를 지정하세요.</translation>
    </message>
    <message>
        <source>These keys hold broken YAML, and were skipped since they do not matter here: {0}.</source>
        <translation>다음 키는 YAML이 깨져 있지만 여기서는 쓰이지 않아 건너뛰었습니다: {0}.</translation>
    </message>
    <message>
        <source>{0} is given twice, and the later value counts.</source>
        <translation>{0} 키가 두 번 나와 뒤의 값을 씁니다.</translation>
    </message>
    <message>
        <source>This YAML is no recipe of Axolotl, LLaMA-Factory, TRL or torchtune, nor a file of accelerate. A scenario is written in JSON.</source>
        <translation>이 YAML은 Axolotl, LLaMA-Factory, TRL, torchtune의 레시피도, accelerate 파일도 아닙니다. 시나리오는 JSON으로 씁니다.</translation>
    </message>
    <message>
        <source>This is a recipe of {0}, but an earlier file is one of {1}. Give one job at a time.</source>
        <translation>이 파일은 {0} 레시피인데 앞의 파일은 {1} 레시피입니다. 한 번에 한 작업만 지정하세요.</translation>
    </message>
    <message>
        <source>Settings cannot be written for {0}. Use one of: {1}.</source>
        <translation>{0}용 설정은 만들 수 없습니다. 다음 중 하나를 쓰세요: {1}.</translation>
    </message>
    <message>
        <source>{0} is {1}, which cannot be worked out here. Write the value itself.</source>
        <translation>{0}의 값({1})은 여기서 계산할 수 없습니다. 값을 직접 적으세요.</translation>
    </message>
    <message>
        <source>The model {0} is a folder whose config.json was not found.</source>
        <translation>모델로 지정된 폴더({0})에서 config.json을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>It is named like {0}.</source>
        <translation>이름이 비슷한 모델은 {0}입니다.</translation>
    </message>
    <message>
        <source>The file names no model.</source>
        <translation>파일에 모델이 지정되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>The model {0} is neither a preset nor in your Hugging Face cache.</source>
        <translation>{0} 모델은 프리셋에도, Hugging Face 캐시에도 없습니다.</translation>
    </message>
    <message>
        <source>the module {0}</source>
        <translation>모듈 {0}</translation>
    </message>
    <message>
        <source>{0} cannot express these here:</source>
        <translation>{0}에서는 다음을 표현할 수 없습니다:</translation>
    </message>
    <message>
        <source>{0}: {1}. These settings give {2}.</source>
        <translation>{0}: {1}. 아래 설정에서는 {2}입니다.</translation>
    </message>
    <message>
        <source>The run then does not fit.</source>
        <translation>그러면 메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>The run then takes {0} in place of {1}.</source>
        <translation>그러면 실행에 {1} 대신 {0} 걸립니다.</translation>
    </message>
    <message>
        <source>Also: {0}</source>
        <translation>그 밖에: {0}</translation>
    </message>
    <message>
        <source>{0} has no settings for this job: {1}.</source>
        <translation>{0}에는 이 작업을 위한 설정이 없습니다: {1}.</translation>
    </message>
    <message>
        <source>{0} trains language models, and this model reads no text.</source>
        <translation>{0} 트레이너는 언어 모델용인데, 이 모델은 텍스트를 읽지 않습니다.</translation>
    </message>
    <message>
        <source>Put your model&apos;s id or folder in place of its name.</source>
        <translation>모델 이름 자리에 실제 ID나 폴더를 적으세요.</translation>
    </message>
    <message>
        <source>No builder of torchtune is known for this model, so its name stands in.</source>
        <translation>이 모델의 torchtune 빌더를 알 수 없어 이름을 대신 적었습니다.</translation>
    </message>
    <message>
        <source>new</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>was {0}</source>
        <translation>이전 값 {0}</translation>
    </message>
    <message>
        <source>Remove {0}</source>
        <translation>{0} 삭제</translation>
    </message>
    <message>
        <source>In {0}:</source>
        <translation>{0}에서:</translation>
    </message>
    <message>
        <source>The settings for {0} that decide time and memory. Add your data set, output folder and other hyperparameters.</source>
        <translation>시간과 메모리를 좌우하는 {0} 설정입니다. 데이터셋, 출력 폴더와 나머지 하이퍼파라미터를 추가하세요.</translation>
    </message>
    <message>
        <source>Your recipe is this scenario already. Apply some advice or change a setting, and its lines show here.</source>
        <translation>레시피가 이미 이 시나리오와 같습니다. 제안을 적용하거나 설정을 바꾸면 바꿀 줄이 여기에 나옵니다.</translation>
    </message>
    <message>
        <source>No line of your recipe has to change.</source>
        <translation>레시피에서 바꿀 줄은 없습니다.</translation>
    </message>
    <message>
        <source>Change these lines of your recipe, and keep the rest.</source>
        <translation>레시피에서 다음 줄만 바꾸고 나머지는 그대로 두세요.</translation>
    </message>
    <message>
        <source>The YAML holds more than the limit of {0} values, counting those of aliases.</source>
        <translation>별칭을 포함한 YAML의 값이 한도인 {0}개를 넘습니다.</translation>
    </message>
    <message>
        <source>Broken YAML at line {0}: {1}. Check the indentation, that a space follows each key&apos;s colon, and that quotes and brackets are closed.</source>
        <translation>{0}번째 줄의 YAML이 잘못되었습니다: {1}. 들여쓰기, 키의 콜론 뒤 공백, 따옴표와 괄호가 닫혔는지 확인하세요.</translation>
    </message>
    <message>
        <source>{0} is no recipe, log or config.json. Open it on its own.</source>
        <translation>{0} 파일은 레시피도, 로그도, config.json도 아닙니다. 따로 여세요.</translation>
    </message>
    <message>
        <source>It is neither a trainer&apos;s recipe, nor a log, nor a rate such as 14.2 s/it.</source>
        <translation>트레이너의 레시피도, 로그도, 14.2 s/it 같은 속도도 아닙니다.</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>가정한 항목</translation>
    </message>
    <message>
        <source>May matter, but has no setting</source>
        <translation>영향을 줄 수 있지만 설정이 없는 항목</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>읽은 항목</translation>
    </message>
</context>
<context>
    <name>report</name>
    <message>
        <source>Training estimate</source>
        <translation>학습 추정 결과</translation>
    </message>
    <message>
        <source>The job fits in memory, and takes about {0}.</source>
        <translation>작업이 메모리에 들어가며 약 {0} 걸립니다.</translation>
    </message>
    <message>
        <source>Every scenario fits in memory. The fastest is {0}, at about {1}.</source>
        <translation>모든 시나리오가 메모리에 들어갑니다. 가장 빠른 것은 {0}이며 약 {1} 걸립니다.</translation>
    </message>
    <message>
        <source>The job fits in memory in {2} of {3} scenarios. Of those the fastest is {0}, at about {1}.</source>
        <translation>시나리오 {3}개 중 {2}개가 메모리에 들어갑니다. 그중 가장 빠른 것은 {0}이며 약 {1} 걸립니다.</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>차이점</translation>
    </message>
    <message>
        <source>What would help</source>
        <translation>개선 방법</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>차트</translation>
    </message>
    <message>
        <source>The sweep is left out: {0}</source>
        <translation>스윕은 생략했습니다: {0}</translation>
    </message>
    <message>
        <source>How far to trust this</source>
        <translation>추정의 신뢰도</translation>
    </message>
    <message>
        <source>Source: {0}</source>
        <translation>출처: {0}</translation>
    </message>
    <message>
        <source>Assumptions and sources</source>
        <translation>가정과 출처</translation>
    </message>
    <message>
        <source>Model and job</source>
        <translation>모델과 작업</translation>
    </message>
    <message>
        <source>{0} is calibrated to a measured {1}.</source>
        <translation>{0}: 측정값 {1} 기준으로 보정했습니다.</translation>
    </message>
    <message>
        <source>Energy and cost</source>
        <translation>에너지와 비용</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>가정</translation>
    </message>
    <message>
        <source>The hardware of {0}</source>
        <translation>{0}의 하드웨어</translation>
    </message>
    <message>
        <source>A Llama-like shape of the size asked for</source>
        <translation>요청한 크기의 Llama형 구조</translation>
    </message>
    <message>
        <source>Entered or imported</source>
        <translation>입력했거나 가져온 값</translation>
    </message>
    <message>
        <source>{0} (baseline)</source>
        <translation>{0} (기준)</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>변경 사항</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>속도 향상</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>메모리</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>이유</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>시나리오</translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation>예상 범위</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>출처</translation>
    </message>
    <message>
        <source>default</source>
        <translation>기본값</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>선택값</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Page {0} of {1}</source>
        <translation>{0} / {1}쪽</translation>
    </message>
    <message>
        <source>It would cost about {0}.</source>
        <translation>비용은 약 {0}입니다.</translation>
    </message>
    <message>
        <source>extrapolated</source>
        <translation>외삽</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>근거</translation>
    </message>
    <message>
        <source>Another model&apos;s layers, scaled to the size asked for</source>
        <translation>다른 모델의 층을 요청한 크기로 조정</translation>
    </message>
    <message>
        <source>Generation estimate</source>
        <translation>생성 추정 결과</translation>
    </message>
    <message>
        <source>These figures are estimates, not measurements. Each operation of a step is timed against the device&apos;s arithmetic and memory rates, with constants fitted to published runs. The command “ridgepoint validate” lists each run with its source and error.</source>
        <translation>이 수치는 측정값이 아니라 추정치입니다. 스텝의 오퍼레이션마다 장치의 연산 성능과 메모리 대역폭으로 시간을 계산하며, 상수는 공개 실측에 피팅했습니다. “ridgepoint validate” 명령으로 각 실측의 출처와 오차를 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Buy or rent</source>
        <translation>구매/임대</translation>
    </message>
    <message>
        <source>A roof is the highest speed that a device can reach. Work left of its ridge waits for memory, and gains from more bandwidth; work right of it gains from faster arithmetic.</source>
        <translation>지붕은 장치가 낼 수 있는 최고 속도입니다. 릿지 왼쪽의 오퍼레이션은 메모리를 기다리므로 대역폭이 늘면 빨라지고, 오른쪽의 오퍼레이션은 연산 성능이 오르면 빨라집니다.</translation>
    </message>
    <message>
        <source>Verdicts and cautions</source>
        <translation>판정과 주의 사항</translation>
    </message>
    <message>
        <source>As it is set, the job does not fit in memory.</source>
        <translation>현재 설정으로는 메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>What would help most</source>
        <translation>가장 효과가 큰 방법</translation>
    </message>
    <message>
        <source>“Extrapolated” means that no published run is like that job, so its error may be larger.</source>
        <translation>“외삽”은 비슷한 공개 실측이 없다는 뜻이며, 오차가 더 클 수 있습니다.</translation>
    </message>
    <message>
        <source>There are cautions, which this report leaves out.</source>
        <translation>주의 사항이 있으나 이 보고서에는 싣지 않았습니다.</translation>
    </message>
    <message>
        <source>Cautions follow on the next page.</source>
        <translation>주의 사항은 다음 쪽에 있습니다.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>요약</translation>
    </message>
    <message>
        <source>about {0} a run</source>
        <translation>1회 약 {0}</translation>
    </message>
    <message>
        <source>That is {0} as fast as {1}.</source>
        <translation>속도는 {1}의 {0}입니다.</translation>
    </message>
    <message>
        <source>No published run backs that estimate.</source>
        <translation>이 추정을 뒷받침하는 공개 실측은 없습니다.</translation>
    </message>
    <message>
        <source>Cost of a run</source>
        <translation>1회 비용</translation>
    </message>
    <message>
        <source>With “{1}”, the run takes {2}. ({0})</source>
        <translation>“{1}” 적용 시 {2} 걸립니다. ({0})</translation>
    </message>
    <message>
        <source>These figures are estimates. Four in five measured runs fell within ranges like those in brackets.</source>
        <translation>이 수치는 추정치입니다. 실측 다섯 건 중 네 건이 괄호 안과 같은 범위에 들었습니다.</translation>
    </message>
    <message>
        <source>Cost: {0}.</source>
        <translation>비용 기준: {0}.</translation>
    </message>
</context>
<context>
    <name>ridgepoint::AccuracyDialog</name>
    <message>
        <source>Accuracy</source>
        <translation>정확도</translation>
    </message>
    <message>
        <source>Published runs</source>
        <translation>공개 실측</translation>
    </message>
    <message>
        <source>Load a published run</source>
        <translation>공개 실측 불러오기</translation>
    </message>
    <message>
        <source>Loaded %1. The window estimates it with the constants fitted to all runs.</source>
        <translation>불러왔습니다: %1. 창에서는 모든 실측에 피팅한 상수로 추정합니다.</translation>
    </message>
    <message>
        <source>Click a run to load it into the window.</source>
        <translation>실측 사례를 클릭하면 창으로 불러옵니다.</translation>
    </message>
    <message>
        <source>Nearest Published Runs</source>
        <translation>가장 비슷한 공개 실측</translation>
    </message>
</context>
<context>
    <name>ridgepoint::AdvicePanel</name>
    <message>
        <source>What would help</source>
        <translation>개선 방법</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Remove the calibration</source>
        <translation>보정 제거</translation>
    </message>
    <message>
        <source>Size or deadline…</source>
        <translation>크기·기한…</translation>
    </message>
    <message>
        <source>What is the largest model that fits? What finishes by my deadline?</source>
        <translation>메모리에 들어가는 가장 큰 모델은? 기한 안에 끝내려면?</translation>
    </message>
    <message>
        <source>Check a rate…</source>
        <translation>속도 검증…</translation>
    </message>
    <message>
        <source>Is a measured or advertised rate plausible?</source>
        <translation>측정한 속도나 광고된 속도가 타당할까요?</translation>
    </message>
</context>
<context>
    <name>ridgepoint::AdviceRow</name>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Add as a new scenario, to compare it</source>
        <translation>비교할 수 있게 새 시나리오로 추가합니다</translation>
    </message>
    <message>
        <source>Apply: %1</source>
        <translation>적용: %1</translation>
    </message>
    <message>
        <source>Add as a new scenario: %1</source>
        <translation>새 시나리오로 추가: %1</translation>
    </message>
    <message>
        <source>Make this change, as if you had made it in the form</source>
        <translation>설정에서 직접 바꾼 것처럼 이 변경을 적용합니다</translation>
    </message>
    <message>
        <source>%1
Speed-up: %2
Time: %3
Memory per device: %4</source>
        <translation>%1
속도 향상: %2
시간: %3
장치당 메모리: %4</translation>
    </message>
    <message>
        <source>%1
Time: %2
Memory per device: %3</source>
        <translation>%1
시간: %2
장치당 메모리: %3</translation>
    </message>
    <message>
        <source>%1 switches: right-click to copy them</source>
        <translation>옵션 %1개: 오른쪽 클릭으로 복사</translation>
    </message>
    <message>
        <source>Right-click to copy.</source>
        <translation>오른쪽 클릭으로 복사합니다.</translation>
    </message>
    <message>
        <source>Enter applies it.</source>
        <translation>Enter를 누르면 적용합니다.</translation>
    </message>
    <message>
        <source>Add as a New Scenario</source>
        <translation>새 시나리오로 추가</translation>
    </message>
    <message>
        <source>Copy the Switches</source>
        <translation>옵션 복사</translation>
    </message>
</context>
<context>
    <name>ridgepoint::AdviceView</name>
    <message>
        <source>Advice</source>
        <translation>제안</translation>
    </message>
    <message>
        <source>The change cannot be made.</source>
        <translation>이 변경은 적용할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>ridgepoint::AnswerBox</name>
    <message>
        <source>Answer</source>
        <translation>제출</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>내 답</translation>
    </message>
</context>
<context>
    <name>ridgepoint::AxisEditor</name>
    <message>
        <source>Log</source>
        <translation>로그 축</translation>
    </message>
    <message>
        <source>A second setting, which gives a heat map</source>
        <translation>두 번째 설정(히트맵이 됩니다)</translation>
    </message>
    <message>
        <source>The setting to vary</source>
        <translation>바꿔 볼 설정</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>첫 값</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>마지막 값</translation>
    </message>
    <message>
        <source>Equal ratios in place of equal steps</source>
        <translation>값을 등차 대신 등비로 나눕니다</translation>
    </message>
    <message>
        <source>Values, separated by commas</source>
        <translation>쉼표로 구분한 값</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>없음</translation>
    </message>
</context>
<context>
    <name>ridgepoint::ChartEditor</name>
    <message>
        <source>Move a Label</source>
        <translation>레이블 이동</translation>
    </message>
    <message>
        <source>Move a Note</source>
        <translation>메모 이동</translation>
    </message>
    <message>
        <source>Fit the Axes</source>
        <translation>축 자동 맞춤</translation>
    </message>
    <message>
        <source>All Roofs and Dots</source>
        <translation>모든 지붕과 점</translation>
    </message>
    <message>
        <source>Roofs</source>
        <translation>지붕</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>점</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>패널</translation>
    </message>
    <message>
        <source>Edit Note…</source>
        <translation>메모 편집…</translation>
    </message>
    <message>
        <source>Remove Note</source>
        <translation>메모 삭제</translation>
    </message>
    <message>
        <source>Add a Note Here…</source>
        <translation>여기에 메모 추가…</translation>
    </message>
    <message>
        <source>Put the Label Back</source>
        <translation>레이블 되돌리기</translation>
    </message>
    <message>
        <source>Hide This Dot</source>
        <translation>이 점 숨기기</translation>
    </message>
    <message>
        <source>Title, Caption, Axes and Type…</source>
        <translation>제목, 캡션, 축, 글자…</translation>
    </message>
    <message>
        <source>Footer in Exports</source>
        <translation>내보낼 때 바닥글 넣기</translation>
    </message>
    <message>
        <source>Background of Exports</source>
        <translation>내보낼 때의 배경</translation>
    </message>
    <message>
        <source>Reset the Chart</source>
        <translation>차트 초기화</translation>
    </message>
    <message>
        <source>Copy Chart</source>
        <translation>차트 복사</translation>
    </message>
    <message>
        <source>Export Chart…</source>
        <translation>차트 내보내기…</translation>
    </message>
    <message>
        <source>Keep This Zoom</source>
        <translation>이 확대 범위 유지</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>Afterwards you can drag the note, and the tip of its arrow.</source>
        <translation>메모와 화살표 끝은 나중에 끌어서 옮길 수 있습니다.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>흰색</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>투명</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어두운 색</translation>
    </message>
</context>
<context>
    <name>ridgepoint::ChartEditsForm</name>
    <message>
        <source>Footer</source>
        <translation>바닥글</translation>
    </message>
    <message>
        <source>The assumptions, below the chart</source>
        <translation>차트 아래에 적는 가정</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Which roofs, dots and panels show</source>
        <translation>표시할 지붕, 점, 패널</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>제목(&amp;T)</translation>
    </message>
    <message>
        <source>Ca&amp;ption</source>
        <translation>캡션(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;X range</source>
        <translation>X 범위(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Y range</source>
        <translation>Y 범위(&amp;Y)</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>Typ&amp;e size</source>
        <translation>글자 크기(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <translation>배경(&amp;B)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>From and to, such as 1..1000, 0..50 ms or 0..64 GiB. Left empty, the axis fits the chart.</source>
        <translation>1..1000, 0..50 ms, 0..64 GiB처럼 시작과 끝을 씁니다. 비워 두면 차트에 맞춥니다.</translation>
    </message>
    <message>
        <source>Fits the chart</source>
        <translation>자동</translation>
    </message>
</context>
<context>
    <name>ridgepoint::ChartTab</name>
    <message>
        <source>Drag a roof</source>
        <translation>지붕 끌기</translation>
    </message>
</context>
<context>
    <name>ridgepoint::ChartTabs</name>
    <message>
        <source>Charts</source>
        <translation>차트</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>모두 표시</translation>
    </message>
    <message>
        <source>Also show the small operations and the roofs of other precisions</source>
        <translation>비중이 작은 오퍼레이션과 다른 정밀도의 지붕도 표시합니다</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>합계</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>최대 사용량</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>Over the step</source>
        <translation>스텝 중 변화</translation>
    </message>
</context>
<context>
    <name>ridgepoint::ChartView</name>
    <message>
        <source>Reset zoom</source>
        <translation>확대 초기화</translation>
    </message>
    <message>
        <source>Show the whole chart again (0)</source>
        <translation>차트 전체를 다시 표시합니다(0)</translation>
    </message>
    <message>
        <source>Fit the axes</source>
        <translation>축 자동 맞춤</translation>
    </message>
</context>
<context>
    <name>ridgepoint::CheckDialog</name>
    <message>
        <source>Cali&amp;brate to This Rate</source>
        <translation>이 속도로 보정(&amp;B)</translation>
    </message>
    <message>
        <source>Check a Rate</source>
        <translation>속도 검증</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>검증 결과</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>시나리오</translation>
    </message>
    <message>
        <source>&amp;Rate</source>
        <translation>속도(&amp;R)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>보정</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Type a measured or advertised rate as your trainer prints it, or the time of the whole run. It is held against the selected scenario, so describe the run there.</source>
        <translation>측정한 속도나 광고된 속도를 트레이너가 출력하는 그대로 입력하거나, 총 학습 시간을 입력하세요. 선택한 시나리오와 비교하므로 실행 조건은 그 시나리오에 설정하세요.</translation>
    </message>
    <message>
        <source>What would explain it</source>
        <translation>가능한 원인</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Correct the description</source>
        <translation>설정 바로잡기</translation>
    </message>
    <message>
        <source>1,200 tokens/s, 3.5 samples/s, 2.1 it/s, 4.8 s/it, 4h12m, or a progress line</source>
        <translation>1,200 tokens/s, 3.5 samples/s, 2.1 it/s, 4.8 s/it, 4h12m 또는 진행 표시줄 한 줄</translation>
    </message>
    <message>
        <source>The run is healthy for these settings. Calibrate to it, and “What would help” shows which changes would make it faster.</source>
        <translation>이 설정으로는 정상적인 속도입니다. 이 속도로 보정하면 “개선 방법”에서 속도를 높일 방법을 볼 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>ridgepoint::ComparePanel</name>
    <message>
        <source>Baseline</source>
        <translation>기준</translation>
    </message>
    <message>
        <source>Choose the baseline</source>
        <translation>기준 선택</translation>
    </message>
    <message>
        <source>Same job for all</source>
        <translation>모두 같은 작업</translation>
    </message>
    <message>
        <source>On every device</source>
        <translation>모든 장치에서</translation>
    </message>
    <message>
        <source>Replace the other scenarios with this job on a range of devices</source>
        <translation>다른 시나리오를 지우고, 이 작업을 여러 장치에서 실행하는 시나리오로 바꿉니다</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>막대</translation>
    </message>
    <message>
        <source>Show bars in place of the table</source>
        <translation>표 대신 막대를 표시합니다</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Give every scenario the model and the job of the selected one</source>
        <translation>선택한 시나리오의 모델과 작업을 모든 시나리오에 적용합니다</translation>
    </message>
    <message>
        <source>Buy or rent</source>
        <translation>구매/임대</translation>
    </message>
    <message>
        <source>Show what each scenario costs over time, and when buying pays</source>
        <translation>시나리오별 누적 비용과 구매가 이득이 되는 시점을 보여 줍니다</translation>
    </message>
</context>
<context>
    <name>ridgepoint::ComparisonModel</name>
    <message>
        <source>What differs</source>
        <translation>차이점</translation>
    </message>
    <message>
        <source>Assumptions (editable)</source>
        <translation>가정(편집 가능)</translation>
    </message>
    <message>
        <source>%1, if it fitted</source>
        <translation>%1(메모리가 충분할 때)</translation>
    </message>
    <message>
        <source>%1
Double-click to change it.</source>
        <translation>%1
두 번 클릭하면 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 (base)</source>
        <translation>%1 (기준)</translation>
    </message>
</context>
<context>
    <name>ridgepoint::DeviceRow</name>
    <message>
        <source>Details…</source>
        <translation>자세히…</translation>
    </message>
    <message>
        <source>See this device&apos;s figures and sources, or make your own device</source>
        <translation>이 장치의 수치와 출처를 보거나 장치를 직접 만듭니다</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1, 수정됨</translation>
    </message>
</context>
<context>
    <name>ridgepoint::ExportDialog</name>
    <message>
        <source>Export Chart</source>
        <translation>차트 내보내기</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Slide (16:9)</source>
        <translation>슬라이드(16:9)</translation>
    </message>
    <message>
        <source>Page (170 mm wide)</source>
        <translation>페이지(너비 170 mm)</translation>
    </message>
    <message>
        <source>Column (85 mm wide)</source>
        <translation>단(너비 85 mm)</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>사용자 지정</translation>
    </message>
    <message>
        <source>Width and height in mm, cm, in or px, such as 120x80mm</source>
        <translation>mm, cm, in, px 단위의 너비와 높이(예: 120x80mm)</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>&amp;Include the workspace</source>
        <translation>작업 공간 포함(&amp;I)</translation>
    </message>
    <message>
        <source>Opening the file in Ridgepoint then restores every scenario, hidden ones too.</source>
        <translation>이 파일을 Ridgepoint에서 열면 숨긴 것까지 모든 시나리오가 복원됩니다.</translation>
    </message>
    <message>
        <source>C&amp;hart</source>
        <translation>차트(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>형식(&amp;F)</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>크기(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Dimensions</source>
        <translation>치수(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>해상도(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>저장(&amp;S)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Rows of data: %1</source>
        <translation>데이터 행: %1개</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>%1, %2 × %3 pixels</source>
        <translation>%1, %2 × %3 픽셀</translation>
    </message>
    <message>
        <source>The chart could not be copied.</source>
        <translation>차트를 복사하지 못했습니다.</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>클립보드에 복사했습니다.</translation>
    </message>
    <message>
        <source>In the preview, drag a label to move it, and right-click to add a note.</source>
        <translation>미리 보기에서 레이블을 끌어 옮기고, 오른쪽 클릭으로 메모를 추가할 수 있습니다.</translation>
    </message>
    <message>
        <source>Edit the Chart</source>
        <translation>차트 편집</translation>
    </message>
    <message>
        <source>HTML page with a slider</source>
        <translation>슬라이더가 있는 HTML 페이지</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>슬라이더</translation>
    </message>
    <message>
        <source>One file with this chart and the verdicts at %1 values. It needs only a browser.</source>
        <translation>값 %1개 각각의 차트와 판정을 파일 하나에 담습니다. 브라우저만 있으면 열립니다.</translation>
    </message>
</context>
<context>
    <name>ridgepoint::FileCommands</name>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>%1 was not opened.</source>
        <translation>%1 파일을 열지 못했습니다.</translation>
    </message>
    <message>
        <source>Save Workspace</source>
        <translation>작업 공간 저장</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1의 변경 내용을 저장하시겠습니까?</translation>
    </message>
    <message>
        <source>They will be lost if you don&apos;t.</source>
        <translation>저장하지 않으면 변경 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>저장 안 함(&amp;D)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>Restore your unsaved work?</source>
        <translation>저장하지 않은 내용을 복원하시겠습니까?</translation>
    </message>
    <message>
        <source>Ridgepoint was closed before it could save %1, which was last changed on %2.</source>
        <translation>%1의 내용을 저장하기 전에 Ridgepoint가 종료되었습니다. 마지막 변경: %2.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>복원(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>버리기(&amp;D)</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>나중에 묻기(&amp;L)</translation>
    </message>
    <message>
        <source>The workspace was not saved.</source>
        <translation>작업 공간을 저장하지 못했습니다.</translation>
    </message>
    <message>
        <source>The work cannot be restored.</source>
        <translation>내용을 복원할 수 없습니다.</translation>
    </message>
    <message>
        <source>Save the changes that you made in the lesson?</source>
        <translation>레슨에서 바꾼 내용을 저장하시겠습니까?</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>작업 공간</translation>
    </message>
    <message>
        <source>Save the Lesson&apos;s Scenarios as a Workspace</source>
        <translation>레슨의 시나리오를 작업 공간으로 저장</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>레슨</translation>
    </message>
    <message>
        <source>Another program or window has changed %1.</source>
        <translation>다른 프로그램이나 창에서 %1 파일을 변경했습니다.</translation>
    </message>
    <message>
        <source>Save a copy to keep both versions. Reload shows theirs, and Undo then brings yours back. Overwrite erases theirs.</source>
        <translation>사본을 저장하면 두 버전이 모두 남습니다. 다시 불러오면 변경된 파일이 표시되고, 실행 취소로 내 버전을 되살릴 수 있습니다. 덮어쓰면 그 변경 내용이 지워집니다.</translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation>사본 저장(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>다시 불러오기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>덮어쓰기(&amp;O)</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 사본</translation>
    </message>
    <message>
        <source>Workspaces, recipes, logs, lessons and exported charts (%1);;All files (*)</source>
        <translation>작업 공간, 레시피, 로그, 레슨, 내보낸 차트 (%1);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>The files were not opened.</source>
        <translation>파일을 열지 못했습니다.</translation>
    </message>
</context>
<context>
    <name>ridgepoint::FormSection</name>
    <message>
        <source>Hardware</source>
        <translation>하드웨어</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>정밀도</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실행 설정</translation>
    </message>
    <message>
        <source>Optimizations</source>
        <translation>최적화</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>클러스터</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>장비 공유</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>비용</translation>
    </message>
    <message>
        <source>Rarely needed</source>
        <translation>드물게 쓰는 설정</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>접기</translation>
    </message>
    <message>
        <source>More</source>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1개 변경됨</translation>
    </message>
</context>
<context>
    <name>ridgepoint::GlossaryDialog</name>
    <message>
        <source>Glossary</source>
        <translation>용어집</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>용어</translation>
    </message>
    <message>
        <source>No term matches.</source>
        <translation>일치하는 용어가 없습니다.</translation>
    </message>
</context>
<context>
    <name>ridgepoint::GoalDialog</name>
    <message>
        <source>What is the &amp;largest model that fits?</source>
        <translation>메모리에 들어가는 가장 큰 모델은?(&amp;L)</translation>
    </message>
    <message>
        <source>Largest Model and Deadline</source>
        <translation>최대 모델 크기와 기한</translation>
    </message>
    <message>
        <source>What finishes by my &amp;deadline?</source>
        <translation>기한 안에 끝내려면?(&amp;D)</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>기한</translation>
    </message>
    <message>
        <source>A length of time, such as 90 min, 12 h or 3 days</source>
        <translation>90 min, 12 h, 3 days 같은 시간</translation>
    </message>
</context>
<context>
    <name>ridgepoint::HardwareDialog</name>
    <message>
        <source>&amp;Remember</source>
        <translation>목록에 저장(&amp;R)</translation>
    </message>
    <message>
        <source>Add this device to the hardware list, by name</source>
        <translation>이 장치를 이름과 함께 하드웨어 목록에 추가합니다</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>목록에서 빼기(&amp;F)</translation>
    </message>
    <message>
        <source>Take this name off the hardware list</source>
        <translation>이 이름을 하드웨어 목록에서 뺍니다</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>하드웨어</translation>
    </message>
    <message>
        <source>Figures and sources</source>
        <translation>수치와 출처</translation>
    </message>
    <message>
        <source>&amp;Use This Device</source>
        <translation>이 장치 사용(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;New Custom Device</source>
        <translation>새 사용자 지정 장치(&amp;N)</translation>
    </message>
    <message>
        <source>N&amp;ame</source>
        <translation>이름(&amp;A)</translation>
    </message>
    <message>
        <source>Name it to remember it as your own device</source>
        <translation>이름을 붙이면 내 장치로 저장할 수 있습니다</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>바꾸기(&amp;R)</translation>
    </message>
    <message>
        <source>The device was not remembered.</source>
        <translation>장치를 저장하지 못했습니다.</translation>
    </message>
    <message>
        <source>My device</source>
        <translation>내 장치</translation>
    </message>
    <message>
        <source>Change Hardware</source>
        <translation>하드웨어 변경</translation>
    </message>
    <message>
        <source>This scenario cannot use the device.</source>
        <translation>이 시나리오에서는 그 장치를 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Start a device of your own from a copy of all these figures</source>
        <translation>이 수치를 모두 복사해 나만의 장치를 만듭니다</translation>
    </message>
    <message>
        <source>In files and commands, that name stands for the preset %1. Choose another.</source>
        <translation>파일과 명령에서 그 이름은 %1 프리셋을 뜻합니다. 다른 이름을 붙이세요.</translation>
    </message>
</context>
<context>
    <name>ridgepoint::ImportDialog</name>
    <message>
        <source>Choose the Model…</source>
        <translation>모델 선택…</translation>
    </message>
    <message>
        <source>How many devices run the job together</source>
        <translation>작업을 함께 실행하는 장치 수</translation>
    </message>
    <message>
        <source>The size of your data set: pairs in DPO, and completions in GRPO</source>
        <translation>데이터셋의 크기. DPO에서는 쌍, GRPO에서는 응답의 수입니다</translation>
    </message>
    <message>
        <source>The mean length of a sample in tokens; in GRPO, of a completion</source>
        <translation>샘플의 평균 토큰 수. GRPO에서는 응답의 평균 길이입니다</translation>
    </message>
    <message>
        <source>If the job has run, its speed is checked against the estimate</source>
        <translation>이미 실행한 작업이라면 그 속도를 추정치과 비교합니다</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>결과 보기</translation>
    </message>
    <message>
        <source>Your Job</source>
        <translation>내 작업</translation>
    </message>
    <message>
        <source>What was read and assumed</source>
        <translation>읽은 항목과 가정한 항목</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>장치</translation>
    </message>
    <message>
        <source>Number of devices</source>
        <translation>장치 수</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>모델(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Samples</source>
        <translation>샘플 수(&amp;S)</translation>
    </message>
    <message>
        <source>Average &amp;length</source>
        <translation>평균 길이(&amp;L)</translation>
    </message>
    <message>
        <source>Measured s&amp;peed</source>
        <translation>측정한 속도(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Add a Log or Another File…</source>
        <translation>로그나 다른 파일 추가(&amp;A)…</translation>
    </message>
    <message>
        <source>A log, a file of DeepSpeed or accelerate, or the model&apos;s config.json</source>
        <translation>로그, DeepSpeed나 accelerate 파일, 또는 모델의 config.json</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Add a File</source>
        <translation>파일 추가</translation>
    </message>
    <message>
        <source>The model was not imported.</source>
        <translation>모델을 가져오지 못했습니다.</translation>
    </message>
    <message>
        <source>The file was not added.</source>
        <translation>파일을 추가하지 못했습니다.</translation>
    </message>
    <message>
        <source>Which model is it?</source>
        <translation>어떤 모델입니까?</translation>
    </message>
    <message>
        <source>Optional: the run has %1</source>
        <translation>선택 사항: 지금은 %1</translation>
    </message>
    <message>
        <source>How many are in your data?</source>
        <translation>데이터의 샘플은 몇 개입니까?</translation>
    </message>
    <message>
        <source>In tokens. Now the full %1</source>
        <translation>토큰 단위. 지금은 최대 길이 %1</translation>
    </message>
    <message>
        <source>Optional: 14.2 s/it, or a progress line</source>
        <translation>선택 사항: 14.2 s/it 또는 진행 표시줄 한 줄</translation>
    </message>
</context>
<context>
    <name>ridgepoint::LessonPage</name>
    <message>
        <source>Export My Answers…</source>
        <translation>내 답안 내보내기…</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>내 답: %1</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>정답: %1</translation>
    </message>
    <message>
        <source>That is right: %1.</source>
        <translation>정답입니다: %1.</translation>
    </message>
    <message>
        <source>That is right.</source>
        <translation>정답입니다.</translation>
    </message>
    <message>
        <source>This meets the goal.</source>
        <translation>이렇게 하면 목표를 달성합니다.</translation>
    </message>
    <message>
        <source>You met the goal.</source>
        <translation>목표를 달성했습니다.</translation>
    </message>
</context>
<context>
    <name>ridgepoint::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>레슨</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>나가기</translation>
    </message>
    <message>
        <source>Return to your own workspace. The lesson remembers this step.</source>
        <translation>내 작업 공간으로 돌아갑니다. 레슨은 나중에 이 단계부터 이어서 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Restart Step</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>풀이 보기</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>%1 / %2단계</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>다음 레슨</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>마치기</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>요약</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>다시 풀기</translation>
    </message>
</context>
<context>
    <name>ridgepoint::MainWindow</name>
    <message>
        <source>Start the First Lesson</source>
        <translation>첫 레슨 시작</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>목록 지우기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export Chart…</source>
        <translation>차트 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Export Re&amp;port…</source>
        <translation>보고서 내보내기(&amp;P)…</translation>
    </message>
    <message>
        <source>The report is written.</source>
        <translation>보고서를 저장했습니다.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>새로 만들기(&amp;N)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>최근 파일 열기(&amp;R)</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>예제(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Import Model from config.json…</source>
        <translation>config.json에서 모델 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>A what-if visualizer for neural-network training: whether a job fits, how long it takes, and what limits it.

Free software under the GNU General Public License, version 3 or later, without any warranty. Built with Qt and QCustomPlot.</source>
        <translation>신경망 학습의 조건을 바꿔 가며 결과를 살펴보는 시각화 도구입니다. 작업이 메모리에 들어가는지, 얼마나 걸리는지, 병목이 무엇인지 보여 줍니다.

GNU 일반 공중 사용 허가서 버전 3 이상을 따르는 자유 소프트웨어이며 어떤 보증도 하지 않습니다. Qt와 QCustomPlot으로 만들었습니다. 한국어는 기계 번역입니다.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>A&amp;ccuracy…</source>
        <translation>정확도(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;About Ridgepoint</source>
        <translation>Ridgepoint 정보(&amp;A)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>언어/Lan&amp;guage</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>시스템 설정 따르기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Forget My Progress</source>
        <translation>진도 초기화(&amp;F)</translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation>레슨 열기</translation>
    </message>
    <message>
        <source>Lessons (*.json);;All files (*)</source>
        <translation>레슨 (*.json);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>배우기(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Start or Continue</source>
        <translation>시작 또는 이어 하기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>레슨(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Open a Lesson…</source>
        <translation>레슨 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>L&amp;eave the Lesson</source>
        <translation>레슨 나가기(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Glossary…</source>
        <translation>용어집(&amp;G)…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>저장했습니다: %1</translation>
    </message>
    <message>
        <source>Unsaved work is not protected against a crash. %1</source>
        <translation>저장하지 않은 내용은 비정상 종료 시 복구되지 않습니다. %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy Chart</source>
        <translation>차트 복사(&amp;C)</translation>
    </message>
    <message>
        <source>The chart is on the clipboard.</source>
        <translation>차트를 클립보드에 복사했습니다.</translation>
    </message>
    <message>
        <source>Copy &amp;Verdict</source>
        <translation>판정 복사(&amp;V)</translation>
    </message>
    <message>
        <source>The verdict is on the clipboard.</source>
        <translation>판정을 클립보드에 복사했습니다.</translation>
    </message>
    <message>
        <source>&amp;Find Setting…</source>
        <translation>설정 찾기(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>도구(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Largest Model or Deadline…</source>
        <translation>최대 모델 크기와 기한(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Check a Rate…</source>
        <translation>속도 검증(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Hardware…</source>
        <translation>하드웨어(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Measure This Computer…</source>
        <translation>이 컴퓨터 측정(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>설정(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Advice and Arithmetic</source>
        <translation>제안과 계산 과정(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>밝게(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>어둡게(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Larger Type</source>
        <translation>글자 크게(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;maller Type</source>
        <translation>글자 작게(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Normal Type</source>
        <translation>기본 글자 크기(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>화면 배치 초기화(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>발표 모드(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>전체 화면(&amp;F)</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>레슨</translation>
    </message>
    <message>
        <source>&amp;Open Workspace, Recipe or Log…</source>
        <translation>작업 공간, 레시피, 로그 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>New here? Drop your trainer&apos;s recipe on this window, or move any control on the left. Or let a short lesson show you how to read this chart.</source>
        <translation>처음이신가요? 트레이너의 레시피를 이 창에 끌어다 놓거나 왼쪽의 설정을 바꿔 보세요. 짧은 레슨으로 이 차트 읽는 법을 배울 수도 있습니다.</translation>
    </message>
    <message>
        <source>The settings are on the clipboard.</source>
        <translation>설정을 클립보드에 복사했습니다.</translation>
    </message>
    <message>
        <source>Copy as &amp;Settings for…</source>
        <translation>트레이너 설정으로 복사(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Paste Recipe or Log</source>
        <translation>레시피나 로그 붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Go O&amp;n</source>
        <translation>계속(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Step</source>
        <translation>이전 단계(&amp;P)</translation>
    </message>
    <message>
        <source>Export My &amp;Answers…</source>
        <translation>내 답안 내보내기(&amp;A)…</translation>
    </message>
    <message>
        <source>Export a &amp;Handout…</source>
        <translation>학습지 내보내기(&amp;H)…</translation>
    </message>
    <message>
        <source>Sand&amp;box: One Operation</source>
        <translation>샌드박스: 오퍼레이션 하나(&amp;B)</translation>
    </message>
    <message>
        <source>Test a &amp;Claim About the Spark&apos;s Bandwidth</source>
        <translation>Spark 대역폭 통념 검증(&amp;C)</translation>
    </message>
</context>
<context>
    <name>ridgepoint::MeasureDialog</name>
    <message>
        <source>Measure This Computer</source>
        <translation>이 컴퓨터 측정</translation>
    </message>
    <message>
        <source>See the roofline of your own computer</source>
        <translation>내 컴퓨터의 루프라인 보기</translation>
    </message>
    <message>
        <source>Ridgepoint measures how fast this CPU multiplies and adds FP32 numbers, and how fast its memory supplies them. Those are the two roofs. It also runs kernels that do more and more arithmetic on the same bytes. Their dots climb the slope while they wait on memory, and level off past the ridge.</source>
        <translation>이 CPU가 FP32 숫자를 곱하고 더하는 속도와, 메모리가 숫자를 공급하는 속도를 측정합니다. 이 둘이 지붕의 두 구간이 됩니다. 같은 바이트로 점점 더 많은 연산을 하는 커널도 실행합니다. 그 점들은 메모리를 기다리는 동안 경사를 오르다가 릿지를 지나면 평평해집니다.</translation>
    </message>
    <message>
        <source>It keeps every core busy for about ten seconds, so close other programs first. No GPU is measured.</source>
        <translation>약 10초 동안 모든 코어를 쓰므로 먼저 다른 프로그램을 닫으세요. GPU는 측정하지 않습니다.</translation>
    </message>
    <message>
        <source>Progress of the measurement</source>
        <translation>측정 진행률</translation>
    </message>
    <message>
        <source>&amp;Use as a Device</source>
        <translation>장치로 사용(&amp;U)</translation>
    </message>
    <message>
        <source>Puts the selected scenario on this CPU, and keeps it among your devices.</source>
        <translation>선택한 시나리오를 이 CPU에서 실행하고, 이 CPU를 내 장치에 보관합니다.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>This computer could not be measured.</source>
        <translation>이 컴퓨터를 측정하지 못했습니다.</translation>
    </message>
    <message>
        <source>&amp;Measure Again</source>
        <translation>다시 측정(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>측정(&amp;M)</translation>
    </message>
    <message>
        <source>The selected scenario cannot run on this CPU.</source>
        <translation>선택한 시나리오는 이 CPU에서 실행할 수 없습니다.</translation>
    </message>
    <message>
        <source>This CPU is in use, but could not be kept among your devices.</source>
        <translation>이 CPU를 적용했지만 내 장치에 보관하지는 못했습니다.</translation>
    </message>
</context>
<context>
    <name>ridgepoint::ModelMatches</name>
    <message>
        <source>Matching models</source>
        <translation>일치하는 모델</translation>
    </message>
    <message>
        <source>In your Hugging Face cache</source>
        <translation>Hugging Face 캐시에 있음</translation>
    </message>
</context>
<context>
    <name>ridgepoint::ModelRow</name>
    <message>
        <source>Import…</source>
        <translation>가져오기…</translation>
    </message>
    <message>
        <source>Import a model from its Hugging Face config.json</source>
        <translation>Hugging Face config.json에서 모델을 가져옵니다</translation>
    </message>
    <message>
        <source>Import Model</source>
        <translation>모델 가져오기</translation>
    </message>
</context>
<context>
    <name>ridgepoint::ModelSearch</name>
    <message>
        <source>Fetch from Hugging Face</source>
        <translation>Hugging Face에서 가져오기</translation>
    </message>
    <message>
        <source>Search, or paste a Hugging Face id</source>
        <translation>검색하거나 Hugging Face ID 붙여넣기</translation>
    </message>
    <message>
        <source>This is no preset, and is not in your Hugging Face cache. Its config.json can be fetched from %1.</source>
        <translation>프리셋이 아니며 Hugging Face 캐시에도 없습니다. %1에서 config.json을 가져올 수 있습니다.</translation>
    </message>
    <message>
        <source>No preset matches. Any other model can be given by its Hugging Face id (OWNER/NAME), by its size, or with Import.</source>
        <translation>일치하는 프리셋이 없습니다. 다른 모델은 Hugging Face ID(OWNER/NAME)나 크기로 지정하거나 가져오기로 불러올 수 있습니다.</translation>
    </message>
    <message>
        <source>Fetching… Esc cancels.</source>
        <translation>가져오는 중… Esc를 누르면 취소합니다.</translation>
    </message>
</context>
<context>
    <name>ridgepoint::PaybackView</name>
    <message>
        <source>Buy or rent</source>
        <translation>구매/임대</translation>
    </message>
    <message>
        <source>Add a scenario to hold this against: another device, or this one paid for otherwise.</source>
        <translation>비교할 시나리오를 추가하세요. 다른 장치나, 같은 장치에 지불 방식만 다른 것이면 됩니다.</translation>
    </message>
    <message>
        <source>Buy or rent: %1</source>
        <translation>구매/임대: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ridgepoint::RecipeCommands</name>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>The job was not imported.</source>
        <translation>작업을 가져오지 못했습니다.</translation>
    </message>
    <message>
        <source>The text was not imported.</source>
        <translation>텍스트를 가져오지 못했습니다.</translation>
    </message>
    <message>
        <source>Lines to change in my recipe…</source>
        <translation>내 레시피에서 바꿀 줄…</translation>
    </message>
    <message>
        <source>What makes your recipe the selected scenario</source>
        <translation>내 레시피를 선택한 시나리오에 맞추려면 바꿔야 할 줄</translation>
    </message>
</context>
<context>
    <name>ridgepoint::ReportDialog</name>
    <message>
        <source>Export Report</source>
        <translation>보고서 내보내기</translation>
    </message>
    <message>
        <source>A summary of one page, and then:</source>
        <translation>한 쪽짜리 요약 뒤에 넣을 내용:</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>저장(&amp;S)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>제목(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>작성자(&amp;A)</translation>
    </message>
    <message>
        <source>Edit the Report</source>
        <translation>보고서 편집</translation>
    </message>
</context>
<context>
    <name>ridgepoint::ScenarioBar</name>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Add a scenario to compare, up to eight</source>
        <translation>비교할 시나리오를 최대 여덟 개까지 추가합니다</translation>
    </message>
    <message>
        <source>Edit model and job in all</source>
        <translation>모델·작업 함께 편집</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>시나리오</translation>
    </message>
    <message>
        <source>More</source>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>More for the selected scenario</source>
        <translation>선택한 시나리오의 다른 메뉴</translation>
    </message>
    <message>
        <source>When this is ticked, a change of the model or the job goes to every scenario. Hardware, cluster and sharing change only in the selected one.</source>
        <translation>선택하면 모델이나 작업의 변경이 모든 시나리오에 적용됩니다. 하드웨어, 클러스터, 공유는 선택한 시나리오에서만 바뀝니다.</translation>
    </message>
</context>
<context>
    <name>ridgepoint::ScenarioChip</name>
    <message>
        <source>This is the baseline: ratios and arrows start from it.</source>
        <translation>기준 시나리오입니다. 비율과 화살표는 여기서 시작합니다.</translation>
    </message>
    <message>
        <source>It is hidden from the charts.</source>
        <translation>차트에서 숨겨져 있습니다.</translation>
    </message>
    <message>
        <source>Its job does not fit in memory.</source>
        <translation>이 작업은 메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>Double-click to rename, right-click for more.</source>
        <translation>두 번 클릭하면 이름을 바꿀 수 있고, 오른쪽 클릭하면 메뉴가 열립니다.</translation>
    </message>
    <message>
        <source>base</source>
        <translation>기준</translation>
    </message>
</context>
<context>
    <name>ridgepoint::ScenarioMenu</name>
    <message>
        <source>&amp;Scenario</source>
        <translation>시나리오(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>추가(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Next Scenario</source>
        <translation>다음 시나리오(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Scenario</source>
        <translation>이전 시나리오(&amp;P)</translation>
    </message>
    <message>
        <source>Rename Scenario</source>
        <translation>시나리오 이름 바꾸기</translation>
    </message>
    <message>
        <source>Name (leave it empty to follow the hardware):</source>
        <translation>이름(비워 두면 하드웨어 이름을 따릅니다):</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>복제(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>이름 바꾸기(&amp;R)…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>삭제(&amp;M)</translation>
    </message>
    <message>
        <source>Remove Scenario</source>
        <translation>시나리오 삭제</translation>
    </message>
    <message>
        <source>&amp;Show in Charts</source>
        <translation>차트에 표시(&amp;S)</translation>
    </message>
    <message>
        <source>Show Scenario</source>
        <translation>시나리오 표시</translation>
    </message>
    <message>
        <source>Hide Scenario</source>
        <translation>시나리오 숨기기</translation>
    </message>
    <message>
        <source>Use as &amp;Baseline</source>
        <translation>기준으로 사용(&amp;B)</translation>
    </message>
    <message>
        <source>Change Baseline</source>
        <translation>기준 변경</translation>
    </message>
    <message>
        <source>Ratios and arrows start from the baseline.</source>
        <translation>비율과 화살표는 기준에서 시작합니다.</translation>
    </message>
    <message>
        <source>Give This M&amp;odel to All</source>
        <translation>이 모델을 모두에 적용(&amp;O)</translation>
    </message>
    <message>
        <source>Give Model to All</source>
        <translation>모델을 모두에 적용</translation>
    </message>
    <message>
        <source>Give This Model and &amp;Job to All</source>
        <translation>이 모델과 작업을 모두에 적용(&amp;J)</translation>
    </message>
    <message>
        <source>Give Job to All</source>
        <translation>작업을 모두에 적용</translation>
    </message>
    <message>
        <source>This Job on &amp;Every Device</source>
        <translation>이 작업을 모든 장치에서(&amp;E)</translation>
    </message>
    <message>
        <source>Run on Every Device</source>
        <translation>모든 장치에서 실행</translation>
    </message>
    <message>
        <source>Replaces the other scenarios with this job on seven more devices.</source>
        <translation>다른 시나리오를 지우고, 이 작업을 다른 장치 일곱 가지에서 실행하는 시나리오로 바꿉니다.</translation>
    </message>
    <message>
        <source>Add Scenario</source>
        <translation>시나리오 추가</translation>
    </message>
    <message>
        <source>A &amp;Copy of This Scenario</source>
        <translation>이 시나리오의 사본(&amp;C)</translation>
    </message>
    <message>
        <source>Duplicate Scenario</source>
        <translation>시나리오 복제</translation>
    </message>
    <message>
        <source>The scenarios were left as they are.</source>
        <translation>시나리오를 바꾸지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>ridgepoint::SettingEditor</name>
    <message>
        <source>Change %1</source>
        <translation>%1 변경</translation>
    </message>
    <message>
        <source>This change goes to all scenarios, and %1 cannot take it. %2</source>
        <translation>이 변경은 모든 시나리오에 적용되는데 %1에는 적용할 수 없습니다. %2</translation>
    </message>
</context>
<context>
    <name>ridgepoint::SettingRow</name>
    <message>
        <source>Press F1 for “%1” in the glossary.</source>
        <translation>F1을 누르면 용어집의 “%1” 항목이 열립니다.</translation>
    </message>
</context>
<context>
    <name>ridgepoint::SettingsDialog</name>
    <message>
        <source>&amp;Only the lines to change in my recipe</source>
        <translation>내 레시피에서 바꿀 줄만(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>Copy as Settings</source>
        <translation>설정으로 복사</translation>
    </message>
    <message>
        <source>Trainer</source>
        <translation>트레이너</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Your own files are never changed.</source>
        <translation>원본 파일은 바꾸지 않습니다.</translation>
    </message>
</context>
<context>
    <name>ridgepoint::SettingsForm</name>
    <message>
        <source>Settings of the selected scenario</source>
        <translation>선택한 시나리오의 설정</translation>
    </message>
</context>
<context>
    <name>ridgepoint::SweepPanel</name>
    <message>
        <source>The result to plot</source>
        <translation>차트에 그릴 결과</translation>
    </message>
    <message>
        <source>against</source>
        <translation>변수</translation>
    </message>
    <message>
        <source>and</source>
        <translation>및</translation>
    </message>
    <message>
        <source>Hover to read a point, and click to adopt it.</source>
        <translation>마우스를 올리면 값이 표시되고, 클릭하면 그 설정이 적용됩니다.</translation>
    </message>
    <message>
        <source>Adopt a point of the sweep</source>
        <translation>스윕의 점 적용</translation>
    </message>
    <message>
        <source>Change the Sweep</source>
        <translation>스윕 변경</translation>
    </message>
</context>
<context>
    <name>ridgepoint::Tutor</name>
    <message>
        <source>Parts of this lesson disagree with the estimates.</source>
        <translation>이 레슨의 일부가 추정 결과와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The lesson %1 cannot be opened.</source>
        <translation>%1 레슨을 열 수 없습니다.</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>풀이 보기</translation>
    </message>
    <message>
        <source>Your own workspace is back.</source>
        <translation>내 작업 공간으로 돌아왔습니다.</translation>
    </message>
</context>
<context>
    <name>ridgepoint::VerdictPanel</name>
    <message>
        <source>Verdict</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Whether the job fits in memory, how long the whole run takes, its rate, and the memory it needs on each device. A range like the one in brackets held 80% of the measured runs.</source>
        <translation>작업이 메모리에 들어가는지와 총 학습 시간, 속도, 장치당 필요한 메모리를 보여 줍니다. 실측의 80%가 괄호 안과 같은 범위에 들었습니다.</translation>
    </message>
    <message>
        <source>Show the published runs nearest to this job, each with our prediction</source>
        <translation>이 작업과 가장 비슷한 공개 실측을 예측값과 함께 보여 줍니다</translation>
    </message>
    <message>
        <source>What do you expect?</source>
        <translation>어떻게 될까요?</translation>
    </message>
    <message>
        <source>The verdict is back once you have answered.</source>
        <translation>답을 하면 판정이 다시 나타납니다.</translation>
    </message>
</context>
<context>
    <name>ridgepoint::WarningList</name>
    <message>
        <source>Fewer</source>
        <translation>접기</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1개 더</translation>
    </message>
</context>
<context>
    <name>ridgepoint::WhyPanel</name>
    <message>
        <source>The work that is explained</source>
        <translation>설명할 오퍼레이션</translation>
    </message>
    <message>
        <source>Choose the work to explain, or click its dot on the roofline.</source>
        <translation>설명할 오퍼레이션을 고르거나 루프라인에서 그 점을 클릭하세요.</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>이유</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>계산 과정</translation>
    </message>
</context>
<context>
    <name>ridgepoint::WorkspaceFile</name>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>다시 불러오기</translation>
    </message>
</context>
<context>
    <name>sandbox</name>
    <message>
        <source>Sum of two vectors of {0}</source>
        <translation>길이 {0}인 두 벡터의 합</translation>
    </message>
    <message>
        <source>Matrix of {0} × {2} times a vector</source>
        <translation>{0} × {2} 행렬과 벡터의 곱</translation>
    </message>
    <message>
        <source>Matmul of {0} × {2} by {2} × {1}</source>
        <translation>{0} × {2} 행렬과 {2} × {1} 행렬의 곱</translation>
    </message>
    <message>
        <source>Memory-bound: left of the ridge at {0}, with {1} of the peak.</source>
        <translation>메모리 바운드: 릿지({0})의 왼쪽이며, 최대 성능의 {1}를 냅니다.</translation>
    </message>
    <message>
        <source>Compute-bound: right of the ridge at {0}, with {1} of the peak.</source>
        <translation>연산 바운드: 릿지({0})의 오른쪽이며, 최대 성능의 {1}를 냅니다.</translation>
    </message>
    <message>
        <source>This device has no {0}, and uses {1}.</source>
        <translation>이 장치는 {0} 형식을 지원하지 않아 {1} 형식을 씁니다.</translation>
    </message>
    <message>
        <source>This is the best case: each value moves once, and the chip reaches its ratings.</source>
        <translation>값마다 한 번만 옮기고 칩이 정격 성능을 낸다고 본 최선의 경우입니다.</translation>
    </message>
    <message>
        <source>FLOPs</source>
        <translation>연산량</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>값의 수</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>바이트</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>연산 강도</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>오퍼레이션</translation>
    </message>
    <message>
        <source>Each of these does more arithmetic on a value than the one before.</source>
        <translation>아래 항목일수록 값 하나로 연산을 더 많이 합니다.</translation>
    </message>
    <message>
        <source>Vector sum</source>
        <translation>벡터 합</translation>
    </message>
    <message>
        <source>Matrix × vector</source>
        <translation>행렬 × 벡터</translation>
    </message>
    <message>
        <source>Matmul</source>
        <translation>행렬 곱</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>정밀도</translation>
    </message>
    <message>
        <source>The number format of all values, which sets their bytes and the peak.</source>
        <translation>모든 값의 숫자 형식입니다. 값의 바이트 수와 최대 성능을 정합니다.</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>The rows of the matrix: a layer&apos;s outputs. Or a vector&apos;s length.</source>
        <translation>행렬의 행 수, 곧 층의 출력 수입니다. 벡터 합에서는 벡터의 길이입니다.</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>The vectors that the matrix is applied to at once: the tokens.</source>
        <translation>행렬을 한꺼번에 곱할 벡터의 수, 곧 토큰 수입니다.</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>The columns of the matrix: a layer&apos;s inputs.</source>
        <translation>행렬의 열 수, 곧 층의 입력 수입니다.</translation>
    </message>
    <message>
        <source>Change the Sandbox</source>
        <translation>샌드박스 변경</translation>
    </message>
</context>
<context>
    <name>scenario</name>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>{0} ({1} of {2} chips)</source>
        <translation>{0} (칩 {2}개 중 {1}개)</translation>
    </message>
</context>
<context>
    <name>setting</name>
    <message>
        <source>This needs more than one device.</source>
        <translation>장치가 둘 이상 필요합니다.</translation>
    </message>
    <message>
        <source>Only transformers are split between devices.</source>
        <translation>트랜스포머만 여러 장치로 분할합니다.</translation>
    </message>
    <message>
        <source>Sharding</source>
        <translation>샤딩</translation>
    </message>
    <message>
        <source>What the copies of the model divide among themselves. Dividing more saves memory, and sends more over the links.</source>
        <translation>모델 복제본끼리 나누어 갖는 대상입니다. 많이 나눌수록 메모리를 아끼지만 링크 전송량이 늘어납니다.</translation>
    </message>
    <message>
        <source>None (DDP)</source>
        <translation>없음(DDP)</translation>
    </message>
    <message>
        <source>Every device keeps everything.</source>
        <translation>모든 장치가 전부 보관합니다.</translation>
    </message>
    <message>
        <source>Divides the optimizer&apos;s state.</source>
        <translation>옵티마이저 상태를 나눕니다.</translation>
    </message>
    <message>
        <source>Divides the gradients too.</source>
        <translation>그래디언트도 나눕니다.</translation>
    </message>
    <message>
        <source>Divides the weights too, and gathers each layer when it is needed.</source>
        <translation>가중치도 나누고, 필요할 때 층별로 모읍니다.</translation>
    </message>
    <message>
        <source>All devices share one copy of the model.</source>
        <translation>모든 장치가 모델 복제본 하나를 함께 씁니다.</translation>
    </message>
    <message>
        <source>Tensor parallel</source>
        <translation>텐서 병렬</translation>
    </message>
    <message>
        <source>How many devices share each matrix. They exchange results in every layer, so they need a fast link.</source>
        <translation>행렬 하나를 나누어 맡는 장치 수입니다. 층마다 결과를 교환하므로 빠른 링크가 필요합니다.</translation>
    </message>
    <message>
        <source>Pipeline parallel</source>
        <translation>파이프라인 병렬</translation>
    </message>
    <message>
        <source>Into how many stages the layers are divided. Stages wait for each other unless many micro-batches are accumulated.</source>
        <translation>층을 몇 개의 스테이지로 나눌지 정합니다. 마이크로 배치를 많이 누적하지 않으면 스테이지끼리 서로 기다립니다.</translation>
    </message>
    <message>
        <source>Sequence parallel</source>
        <translation>시퀀스 병렬</translation>
    </message>
    <message>
        <source>Tensor-parallel devices also divide the norms and residuals, by position, which saves memory.</source>
        <translation>텐서 병렬 장치가 정규화와 잔차도 위치별로 나누어 메모리를 아낍니다.</translation>
    </message>
    <message>
        <source>This needs tensor parallelism.</source>
        <translation>텐서 병렬화가 필요합니다.</translation>
    </message>
    <message>
        <source>Pipeline chunks</source>
        <translation>파이프라인 청크</translation>
    </message>
    <message>
        <source>How many separate runs of layers each stage holds. More of them shorten the waiting, and send more data.</source>
        <translation>각 스테이지가 맡는 층 묶음의 수입니다. 많을수록 대기가 줄고 전송량은 늘어납니다.</translation>
    </message>
    <message>
        <source>This needs pipeline parallelism.</source>
        <translation>파이프라인 병렬화가 필요합니다.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>장치 수</translation>
    </message>
    <message>
        <source>How many devices work on the job together.</source>
        <translation>이 작업을 함께 수행하는 장치의 수입니다.</translation>
    </message>
    <message>
        <source>Devices per node</source>
        <translation>노드당 장치 수</translation>
    </message>
    <message>
        <source>How many devices sit in one computer. Those talk over fast links, and the others over the network.</source>
        <translation>컴퓨터 한 대에 든 장치의 수입니다. 이들끼리는 빠른 링크로, 나머지와는 네트워크로 통신합니다.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>네트워크</translation>
    </message>
    <message>
        <source>The bandwidth between nodes, per device and direction, in bytes: a 200 Gb/s port carries 25 GB/s.</source>
        <translation>노드 사이의 장치당 단방향 대역폭(바이트 단위)입니다. 200 Gb/s 포트는 25 GB/s입니다.</translation>
    </message>
    <message>
        <source>All devices sit in one node.</source>
        <translation>모든 장치가 한 노드에 있습니다.</translation>
    </message>
    <message>
        <source>Share of bandwidth</source>
        <translation>대역폭 배분율</translation>
    </message>
    <message>
        <source>The part of the memory bandwidth that this job gets. With four equal users it is 25%.</source>
        <translation>메모리 대역폭 중 이 작업이 받는 몫입니다. 네 명이 똑같이 나누면 25%입니다.</translation>
    </message>
    <message>
        <source>Share of compute</source>
        <translation>연산 배분율</translation>
    </message>
    <message>
        <source>The part of the chip&apos;s arithmetic that this job gets while others use it too.</source>
        <translation>다른 사람도 칩을 쓸 때 연산 성능 중 이 작업이 받는 몫입니다.</translation>
    </message>
    <message>
        <source>Share of memory</source>
        <translation>메모리 배분율</translation>
    </message>
    <message>
        <source>The part of the usable memory that the other users leave for this job.</source>
        <translation>사용 가능한 메모리 중 다른 사용자가 이 작업에 남겨 주는 몫입니다.</translation>
    </message>
    <message>
        <source>FP32 peak</source>
        <translation>FP32 최대 성능</translation>
    </message>
    <message>
        <source>FP32 achieved</source>
        <translation>FP32 달성률</translation>
    </message>
    <message>
        <source>TF32 peak</source>
        <translation>TF32 최대 성능</translation>
    </message>
    <message>
        <source>TF32 achieved</source>
        <translation>TF32 달성률</translation>
    </message>
    <message>
        <source>FP16 peak</source>
        <translation>FP16 최대 성능</translation>
    </message>
    <message>
        <source>FP16 achieved</source>
        <translation>FP16 달성률</translation>
    </message>
    <message>
        <source>BF16 peak</source>
        <translation>BF16 최대 성능</translation>
    </message>
    <message>
        <source>BF16 achieved</source>
        <translation>BF16 달성률</translation>
    </message>
    <message>
        <source>FP8 peak</source>
        <translation>FP8 최대 성능</translation>
    </message>
    <message>
        <source>FP8 achieved</source>
        <translation>FP8 달성률</translation>
    </message>
    <message>
        <source>FP4 peak</source>
        <translation>FP4 최대 성능</translation>
    </message>
    <message>
        <source>FP4 achieved</source>
        <translation>FP4 달성률</translation>
    </message>
    <message>
        <source>With unified memory the host has no memory of its own.</source>
        <translation>통합 메모리에서는 호스트에 따로 메모리가 없습니다.</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>하드웨어</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>메모리 대역폭</translation>
    </message>
    <message>
        <source>How many bytes a second the chip can read from its memory or write to it. It sets the sloped part of the roofline.</source>
        <translation>칩이 메모리에서 1초에 읽거나 쓸 수 있는 바이트 수입니다. 루프라인의 경사 구간을 정합니다.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>메모리</translation>
    </message>
    <message>
        <source>How much one device holds. It decides whether a job fits, not how fast it runs.</source>
        <translation>장치 하나에 담을 수 있는 양입니다. 작업을 실행할 수 있는지를 좌우할 뿐, 속도와는 관계없습니다.</translation>
    </message>
    <message>
        <source>Unified memory</source>
        <translation>통합 메모리</translation>
    </message>
    <message>
        <source>The GPU, the CPU and the operating system share one pool of memory, so offloading to the host frees nothing.</source>
        <translation>GPU, CPU, 운영 체제가 메모리 하나를 함께 쓰므로 호스트로 오프로드해도 메모리가 확보되지 않습니다.</translation>
    </message>
    <message>
        <source>Reserved memory</source>
        <translation>예약된 메모리</translation>
    </message>
    <message>
        <source>The memory that the system and the driver keep, which a job cannot use.</source>
        <translation>시스템과 드라이버가 차지해 작업이 쓸 수 없는 메모리입니다.</translation>
    </message>
    <message>
        <source>The most arithmetic a second in this format, without sparsity. It sets the flat part of the roofline.</source>
        <translation>희소성 없이 이 형식으로 1초에 할 수 있는 최대 연산량입니다. 루프라인의 평평한 구간을 정합니다.</translation>
    </message>
    <message>
        <source>2:4 sparse units</source>
        <translation>2:4 희소 유닛</translation>
    </message>
    <message>
        <source>The chip can skip the zeros of a matrix in which two of every four weights are zero.</source>
        <translation>가중치 네 개 중 두 개가 0인 행렬에서 칩이 0을 건너뛸 수 있습니다.</translation>
    </message>
    <message>
        <source>L2 cache</source>
        <translation>L2 캐시</translation>
    </message>
    <message>
        <source>Fast memory on the chip. The larger it is, the less often a matmul reads the same data again.</source>
        <translation>칩 안의 빠른 메모리입니다. 클수록 행렬 곱이 같은 데이터를 다시 읽는 일이 줄어듭니다.</translation>
    </message>
    <message>
        <source>Multiprocessors</source>
        <translation>멀티프로세서</translation>
    </message>
    <message>
        <source>The units that work side by side. A small matmul cannot keep many of them busy.</source>
        <translation>병렬로 동작하는 유닛입니다. 작은 행렬 곱으로는 많은 유닛을 다 활용하지 못합니다.</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>호스트 메모리</translation>
    </message>
    <message>
        <source>The CPU&apos;s memory, per device. Offloaded data must fit in it.</source>
        <translation>장치당 CPU 메모리입니다. 오프로드한 데이터가 여기에 들어가야 합니다.</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>무제한</translation>
    </message>
    <message>
        <source>Host bandwidth</source>
        <translation>호스트 대역폭</translation>
    </message>
    <message>
        <source>How fast the CPU reads its memory. It limits an optimizer that steps on the CPU.</source>
        <translation>CPU가 자기 메모리를 읽는 속도입니다. CPU에서 실행하는 옵티마이저의 속도를 제한합니다.</translation>
    </message>
    <message>
        <source>Host link</source>
        <translation>호스트 링크</translation>
    </message>
    <message>
        <source>The link between the device and the CPU, such as PCIe or NVLink-C2C, in one direction.</source>
        <translation>PCIe나 NVLink-C2C처럼 장치와 CPU를 잇는 링크의 단방향 속도입니다.</translation>
    </message>
    <message>
        <source>Peer link</source>
        <translation>피어 링크</translation>
    </message>
    <message>
        <source>The direct link between devices of one node, such as NVLink, in one direction. Without one they talk over the host link.</source>
        <translation>NVLink처럼 한 노드의 장치를 직접 잇는 링크의 단방향 속도입니다. 없으면 호스트 링크로 통신합니다.</translation>
    </message>
    <message>
        <source>Network port</source>
        <translation>네트워크 포트</translation>
    </message>
    <message>
        <source>The device&apos;s own link to other nodes, in one direction.</source>
        <translation>장치에서 다른 노드로 가는 링크의 단방향 속도입니다.</translation>
    </message>
    <message>
        <source>SSD reading</source>
        <translation>SSD 읽기</translation>
    </message>
    <message>
        <source>How fast data that was offloaded to the SSD comes back.</source>
        <translation>SSD로 오프로드한 데이터를 다시 가져오는 속도입니다.</translation>
    </message>
    <message>
        <source>SSD writing</source>
        <translation>SSD 쓰기</translation>
    </message>
    <message>
        <source>How fast offloaded data is written to the SSD.</source>
        <translation>오프로드한 데이터를 SSD에 쓰는 속도입니다.</translation>
    </message>
    <message>
        <source>Usual node size</source>
        <translation>일반적인 노드 크기</translation>
    </message>
    <message>
        <source>How many of these devices one computer usually holds.</source>
        <translation>컴퓨터 한 대에 보통 들어가는 이 장치의 수입니다.</translation>
    </message>
    <message>
        <source>The share of the rated figure that a benchmark reaches. It stays when the rated figure is changed.</source>
        <translation>정격 수치 중 벤치마크가 달성하는 비율입니다. 정격 수치를 바꿔도 유지됩니다.</translation>
    </message>
    <message>
        <source>Bandwidth achieved</source>
        <translation>대역폭 달성률</translation>
    </message>
    <message>
        <source>Host link achieved</source>
        <translation>호스트 링크 달성률</translation>
    </message>
    <message>
        <source>Peer link achieved</source>
        <translation>피어 링크 달성률</translation>
    </message>
    <message>
        <source>Network achieved</source>
        <translation>네트워크 달성률</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>전력</translation>
    </message>
    <message>
        <source>What one device is assumed to draw during the whole run.</source>
        <translation>학습 내내 장치 하나가 쓴다고 가정하는 전력입니다.</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>임대료</translation>
    </message>
    <message>
        <source>What one device is assumed to cost for an hour, electricity included.</source>
        <translation>전기 요금을 포함해 장치 하나의 시간당 비용으로 가정하는 값입니다.</translation>
    </message>
    <message>
        <source>Not rented</source>
        <translation>임대 아님</translation>
    </message>
    <message>
        <source>Purchase price</source>
        <translation>구매 가격</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>수명</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>전기 요금</translation>
    </message>
    <message>
        <source>The assumed price of a kilowatt-hour, for a device that you own.</source>
        <translation>보유한 장치에 적용할 1킬로와트시당 전기 요금(가정값)입니다.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Model size</source>
        <translation>모델 크기</translation>
    </message>
    <message>
        <source>Active size</source>
        <translation>활성 파라미터</translation>
    </message>
    <message>
        <source>The weights that one token uses. Fewer than all make a mixture of experts: memory for all, arithmetic for these.</source>
        <translation>토큰 하나를 처리하는 데 쓰는 가중치의 개수입니다. 전체보다 적으면 전문가 혼합(MoE)이 되어, 메모리는 전체만큼 쓰고 연산은 이만큼만 합니다.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>This network has a fixed shape.</source>
        <translation>이 신경망은 구조가 고정되어 있습니다.</translation>
    </message>
    <message>
        <source>This applies to decoders alone.</source>
        <translation>디코더에만 적용됩니다.</translation>
    </message>
    <message>
        <source>This applies to vision transformers alone.</source>
        <translation>비전 트랜스포머에만 적용됩니다.</translation>
    </message>
    <message>
        <source>This model has no experts.</source>
        <translation>이 모델에는 전문가가 없습니다.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>계열</translation>
    </message>
    <message>
        <source>The kind of transformer.</source>
        <translation>트랜스포머의 종류입니다.</translation>
    </message>
    <message>
        <source>Decoder</source>
        <translation>디코더</translation>
    </message>
    <message>
        <source>Predicts the next token, like GPT and Llama.</source>
        <translation>GPT와 Llama처럼 다음 토큰을 예측합니다.</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>인코더</translation>
    </message>
    <message>
        <source>Reads a whole text at once, like BERT.</source>
        <translation>BERT처럼 텍스트 전체를 한 번에 읽습니다.</translation>
    </message>
    <message>
        <source>Vision transformer</source>
        <translation>비전 트랜스포머</translation>
    </message>
    <message>
        <source>Classifies an image from its patches.</source>
        <translation>이미지를 패치로 나누어 분류합니다.</translation>
    </message>
    <message>
        <source>Gated blocks</source>
        <translation>게이트 블록</translation>
    </message>
    <message>
        <source>Llama-like blocks, whose MLP has three matrices. Otherwise they are like GPT-2&apos;s, with two.</source>
        <translation>MLP에 행렬이 세 개인 Llama형 블록입니다. 끄면 GPT-2처럼 두 개입니다.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>층 수</translation>
    </message>
    <message>
        <source>Hidden size</source>
        <translation>은닉 차원</translation>
    </message>
    <message>
        <source>How many numbers stand for one token between the blocks.</source>
        <translation>블록 사이에서 토큰 하나를 나타내는 벡터의 차원입니다.</translation>
    </message>
    <message>
        <source>Attention heads</source>
        <translation>어텐션 헤드</translation>
    </message>
    <message>
        <source>How many attention patterns a block computes side by side.</source>
        <translation>블록 하나가 병렬로 계산하는 어텐션 패턴의 수입니다.</translation>
    </message>
    <message>
        <source>Key and value heads</source>
        <translation>키·값 헤드</translation>
    </message>
    <message>
        <source>With fewer of these than attention heads, groups of heads share their keys and values.</source>
        <translation>어텐션 헤드보다 적으면 헤드 그룹이 키와 값을 공유합니다.</translation>
    </message>
    <message>
        <source>Head size</source>
        <translation>헤드 차원</translation>
    </message>
    <message>
        <source>The width of one attention head: usually the hidden size divided by the heads.</source>
        <translation>어텐션 헤드 하나의 너비로, 보통 은닉 차원를 헤드 수로 나눈 값입니다.</translation>
    </message>
    <message>
        <source>MLP width</source>
        <translation>MLP 너비</translation>
    </message>
    <message>
        <source>The inner width of each block&apos;s feed-forward network, where most weights sit.</source>
        <translation>각 블록에 있는 피드포워드 신경망의 내부 너비로, 가중치 대부분이 여기에 있습니다.</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>어휘 크기</translation>
    </message>
    <message>
        <source>The number of different tokens. The loss needs a score for each of them at every position.</source>
        <translation>서로 다른 토큰의 수입니다. 손실 계산에는 모든 위치에서 각 토큰의 점수가 필요합니다.</translation>
    </message>
    <message>
        <source>Tied embeddings</source>
        <translation>임베딩 공유</translation>
    </message>
    <message>
        <source>The input embedding and the output head share one matrix.</source>
        <translation>입력 임베딩과 출력 헤드가 행렬 하나를 함께 씁니다.</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>전문가 수</translation>
    </message>
    <message>
        <source>The MLPs in each block of a mixture of experts; 0 for a dense model.</source>
        <translation>전문가 혼합 모델의 블록마다 있는 MLP의 수입니다. 밀집 모델은 0입니다.</translation>
    </message>
    <message>
        <source>Experts per token</source>
        <translation>토큰당 전문가 수</translation>
    </message>
    <message>
        <source>How many of the experts each token is sent to.</source>
        <translation>각 토큰을 보내는 전문가의 수입니다.</translation>
    </message>
    <message>
        <source>Image size</source>
        <translation>이미지 크기</translation>
    </message>
    <message>
        <source>The side of an input image, in pixels.</source>
        <translation>입력 이미지 한 변의 픽셀 수입니다.</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>패치 크기</translation>
    </message>
    <message>
        <source>The side of the squares that an image is cut into, in pixels. Each becomes one token.</source>
        <translation>이미지를 잘라 만든 정사각형 한 변의 픽셀 수입니다. 각각이 토큰 하나가 됩니다.</translation>
    </message>
    <message>
        <source>Kernel fusion</source>
        <translation>커널 융합</translation>
    </message>
    <message>
        <source>Fused kernels do several small operations in one pass over the data: the same arithmetic in fewer bytes.</source>
        <translation>융합한 커널은 데이터를 한 번 훑으며 작은 오퍼레이션 여러 개를 처리합니다. 연산량은 같고 옮기는 바이트는 줄어듭니다.</translation>
    </message>
    <message>
        <source>Compiled</source>
        <translation>컴파일</translation>
    </message>
    <message>
        <source>Eager</source>
        <translation>Eager</translation>
    </message>
    <message>
        <source>Plain PyTorch: every small operation reads and writes memory.</source>
        <translation>기본 PyTorch입니다. 작은 오퍼레이션마다 메모리를 읽고 씁니다.</translation>
    </message>
    <message>
        <source>Hand-tuned</source>
        <translation>수동 최적화</translation>
    </message>
    <message>
        <source>A hand-written trainer such as llm.c, which also saves fewer activations.</source>
        <translation>llm.c처럼 직접 작성한 트레이너로, 활성값도 더 적게 보관합니다.</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>어텐션</translation>
    </message>
    <message>
        <source>Attention compares every token with every other. Flash kernels keep that large table on the chip, out of memory.</source>
        <translation>어텐션은 모든 토큰을 서로 비교합니다. Flash 커널은 그 큰 점수 행렬을 메모리에 쓰지 않고 칩 안에 둡니다.</translation>
    </message>
    <message>
        <source>PyTorch&apos;s default.</source>
        <translation>PyTorch의 기본값입니다.</translation>
    </message>
    <message>
        <source>Naive</source>
        <translation>단순 구현</translation>
    </message>
    <message>
        <source>Writes the whole table of scores to memory.</source>
        <translation>점수 행렬 전체를 메모리에 기록합니다.</translation>
    </message>
    <message>
        <source>The first, slower version.</source>
        <translation>더 느린 첫 버전입니다.</translation>
    </message>
    <message>
        <source>cuDNN or FlashAttention-3: the fastest on recent GPUs.</source>
        <translation>cuDNN 또는 FlashAttention-3으로, 최신 GPU에서 가장 빠릅니다.</translation>
    </message>
    <message>
        <source>This network has no attention.</source>
        <translation>이 신경망에는 어텐션이 없습니다.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>손실 계산</translation>
    </message>
    <message>
        <source>The loss needs a score for every word of the vocabulary at every position, which can take more memory than the model.</source>
        <translation>손실 계산에는 모든 위치에서 어휘 전체의 점수가 필요해, 모델보다 메모리를 더 쓰기도 합니다.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>일반</translation>
    </message>
    <message>
        <source>Keeps all scores, in FP32.</source>
        <translation>모든 점수를 FP32로 보관합니다.</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>융합</translation>
    </message>
    <message>
        <source>One kernel over 16-bit scores.</source>
        <translation>16비트 점수를 커널 하나로 처리합니다.</translation>
    </message>
    <message>
        <source>Chunked</source>
        <translation>분할</translation>
    </message>
    <message>
        <source>Computes the scores in slices, so that few are in memory at once.</source>
        <translation>점수를 조각내어 계산하므로 한꺼번에 메모리에 두는 양이 적습니다.</translation>
    </message>
    <message>
        <source>This model predicts no tokens, so its loss is tiny.</source>
        <translation>이 모델은 토큰을 예측하지 않아 손실 계산의 부담이 거의 없습니다.</translation>
    </message>
    <message>
        <source>Checkpointing</source>
        <translation>체크포인팅</translation>
    </message>
    <message>
        <source>Throws activations away after the forward pass, and computes them again for the backward pass: less memory, more time.</source>
        <translation>순전파 뒤에 활성값을 버리고 역전파에서 다시 계산합니다. 메모리는 줄고 시간은 늘어납니다.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Keeps every activation.</source>
        <translation>모든 활성값을 보관합니다.</translation>
    </message>
    <message>
        <source>Selective</source>
        <translation>선택적</translation>
    </message>
    <message>
        <source>Recomputes attention scores and cheap operations.</source>
        <translation>어텐션 점수와 가벼운 오퍼레이션을 다시 계산합니다.</translation>
    </message>
    <message>
        <source>Per operation</source>
        <translation>오퍼레이션별</translation>
    </message>
    <message>
        <source>Also recomputes every second matmul, as torchtitan does.</source>
        <translation>torchtitan처럼 행렬 곱도 하나 걸러 다시 계산합니다.</translation>
    </message>
    <message>
        <source>Whole blocks</source>
        <translation>블록 전체</translation>
    </message>
    <message>
        <source>Keeps only the input of each block.</source>
        <translation>각 블록의 입력만 보관합니다.</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>옵티마이저</translation>
    </message>
    <message>
        <source>The rule that turns gradients into new weights. Most keep running averages, which take memory and are read on every step.</source>
        <translation>그래디언트로 가중치를 업데이트하는 규칙입니다. 대부분 이동 평균을 보관하므로 메모리를 차지하고, 스텝마다 이를 읽어야 합니다.</translation>
    </message>
    <message>
        <source>Two averages for each weight.</source>
        <translation>가중치마다 평균 두 개를 둡니다.</translation>
    </message>
    <message>
        <source>8-bit AdamW</source>
        <translation>8비트 AdamW</translation>
    </message>
    <message>
        <source>Two averages of one byte each.</source>
        <translation>1바이트짜리 평균 두 개를 둡니다.</translation>
    </message>
    <message>
        <source>One average for each row and column of a matrix.</source>
        <translation>행렬의 행과 열마다 평균 하나를 둡니다.</translation>
    </message>
    <message>
        <source>AdamW with a step size for each layer.</source>
        <translation>층마다 학습률를 두는 AdamW입니다.</translation>
    </message>
    <message>
        <source>One average, and extra matmuls on every step.</source>
        <translation>평균 하나를 두고, 스텝마다 행렬 곱을 추가로 수행합니다.</translation>
    </message>
    <message>
        <source>No averages at all.</source>
        <translation>평균을 전혀 두지 않습니다.</translation>
    </message>
    <message>
        <source>SGD with momentum</source>
        <translation>모멘텀 SGD</translation>
    </message>
    <message>
        <source>One average for each weight.</source>
        <translation>가중치마다 평균 하나를 둡니다.</translation>
    </message>
    <message>
        <source>Offload</source>
        <translation>오프로드</translation>
    </message>
    <message>
        <source>What is kept outside the device and fetched layer by layer. It frees memory, but must cross a slower link.</source>
        <translation>장치 밖에 두었다가 층별로 가져올 대상입니다. 메모리가 확보되지만 더 느린 링크를 거쳐야 합니다.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>그래디언트</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>활성값</translation>
    </message>
    <message>
        <source>Offload to</source>
        <translation>오프로드 위치</translation>
    </message>
    <message>
        <source>Where offloaded data goes. With unified memory only the SSD frees anything.</source>
        <translation>오프로드한 데이터를 둘 곳입니다. 통합 메모리에서는 SSD로 보내야만 메모리가 확보됩니다.</translation>
    </message>
    <message>
        <source>Nothing is offloaded.</source>
        <translation>오프로드하는 것이 없습니다.</translation>
    </message>
    <message>
        <source>Pruning</source>
        <translation>가지치기</translation>
    </message>
    <message>
        <source>Removes weights. Whether that saves time depends on the pattern of what is removed.</source>
        <translation>가중치를 제거합니다. 시간이 줄어드는지는 제거하는 패턴에 따라 다릅니다.</translation>
    </message>
    <message>
        <source>Unstructured</source>
        <translation>비구조적</translation>
    </message>
    <message>
        <source>Zeros anywhere. The chip still multiplies them, so nothing gets faster.</source>
        <translation>위치와 상관없이 0으로 만듭니다. 칩은 0도 그대로 곱하므로 빨라지지 않습니다.</translation>
    </message>
    <message>
        <source>Two zeros in every four weights, which sparse units can skip.</source>
        <translation>가중치 네 개마다 두 개가 0이며, 희소 유닛이 건너뛸 수 있습니다.</translation>
    </message>
    <message>
        <source>Structured</source>
        <translation>구조적</translation>
    </message>
    <message>
        <source>Removes whole heads and channels, so the matrices shrink.</source>
        <translation>헤드와 채널을 통째로 제거해 행렬이 작아집니다.</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation>희소도</translation>
    </message>
    <message>
        <source>The share of the weights that pruning removes.</source>
        <translation>가지치기로 제거하는 가중치의 비율입니다.</translation>
    </message>
    <message>
        <source>2:4 pruning always removes half.</source>
        <translation>2:4 가지치기는 항상 절반을 제거합니다.</translation>
    </message>
    <message>
        <source>Nothing is pruned.</source>
        <translation>가지치기하는 것이 없습니다.</translation>
    </message>
    <message>
        <source>Optimizer in backward</source>
        <translation>역전파 중 옵티마이저 실행</translation>
    </message>
    <message>
        <source>Updates each layer as soon as its gradient is ready, so that gradients need not be kept. It rules out accumulation.</source>
        <translation>그래디언트가 준비되는 즉시 층을 업데이트해 그래디언트를 보관할 필요가 없습니다. 누적과 함께 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>정밀도</translation>
    </message>
    <message>
        <source>The number format of the matrix multiplications. Narrower numbers are faster where the chip has units for them.</source>
        <translation>행렬 곱의 숫자 형식입니다. 칩에 해당 유닛이 있으면 비트 수가 적을수록 빠릅니다.</translation>
    </message>
    <message>
        <source>32 bits, without the fast tensor units.</source>
        <translation>32비트이며 빠른 텐서 유닛을 쓰지 않습니다.</translation>
    </message>
    <message>
        <source>Stored in 32 bits, and multiplied in 19 on the tensor units.</source>
        <translation>32비트로 저장하고 텐서 유닛에서 19비트로 곱합니다.</translation>
    </message>
    <message>
        <source>16 bits, with a narrow range.</source>
        <translation>16비트이며 표현 범위가 좁습니다.</translation>
    </message>
    <message>
        <source>16 bits with the range of FP32: the usual choice.</source>
        <translation>FP32와 범위가 같은 16비트로, 일반적인 선택입니다.</translation>
    </message>
    <message>
        <source>8 bits for the blocks&apos; weight matmuls; the rest stays 16-bit.</source>
        <translation>블록의 가중치 행렬 곱은 8비트, 나머지는 16비트입니다.</translation>
    </message>
    <message>
        <source>4 bits for the blocks&apos; weight matmuls; the rest stays 16-bit.</source>
        <translation>블록의 가중치 행렬 곱은 4비트, 나머지는 16비트입니다.</translation>
    </message>
    <message>
        <source>Frozen weights</source>
        <translation>동결 가중치</translation>
    </message>
    <message>
        <source>How LoRA stores the weights that it does not train. Quantizing them saves memory, but they must be unpacked for every use.</source>
        <translation>LoRA가 학습하지 않는 가중치를 저장하는 형식입니다. 양자화하면 메모리를 아끼지만 쓸 때마다 풀어야 합니다.</translation>
    </message>
    <message>
        <source>Not quantized: two bytes a weight.</source>
        <translation>양자화하지 않습니다. 가중치당 2바이트입니다.</translation>
    </message>
    <message>
        <source>About one byte a weight.</source>
        <translation>가중치당 약 1바이트입니다.</translation>
    </message>
    <message>
        <source>About half a byte a weight.</source>
        <translation>가중치당 약 0.5바이트입니다.</translation>
    </message>
    <message>
        <source>States</source>
        <translation>상태 형식</translation>
    </message>
    <message>
        <source>The formats in which trained weights, their gradients and the optimizer&apos;s averages are kept.</source>
        <translation>학습하는 가중치와 그 그래디언트, 옵티마이저의 평균을 보관하는 형식입니다.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>혼합</translation>
    </message>
    <message>
        <source>16-bit weights and gradients, with an FP32 master copy and FP32 optimizer state.</source>
        <translation>가중치와 그래디언트는 16비트, 마스터 사본과 옵티마이저 상태는 FP32입니다.</translation>
    </message>
    <message>
        <source>All FP32</source>
        <translation>모두 FP32</translation>
    </message>
    <message>
        <source>Everything in FP32, cast for each use, as with autocast and FSDP.</source>
        <translation>autocast와 FSDP처럼 모두 FP32로 두고 쓸 때마다 변환합니다.</translation>
    </message>
    <message>
        <source>All BF16</source>
        <translation>모두 BF16</translation>
    </message>
    <message>
        <source>Everything in 16 bits: the least memory, and the coarsest updates.</source>
        <translation>모두 16비트입니다. 메모리는 가장 적고 업데이트의 정밀도는 가장 낮습니다.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>학습 방식</translation>
    </message>
    <message>
        <source>Which weights are trained. For QLoRA, choose LoRA and frozen weights in NF4.</source>
        <translation>어떤 가중치를 학습할지 정합니다. QLoRA를 쓰려면 LoRA와 NF4 동결 가중치를 고르세요.</translation>
    </message>
    <message>
        <source>Freezes the model and trains small adapters beside its matrices.</source>
        <translation>모델을 동결하고 행렬 옆의 작은 어댑터를 학습합니다.</translation>
    </message>
    <message>
        <source>Full training</source>
        <translation>전체 학습</translation>
    </message>
    <message>
        <source>Trains every weight, so each needs a gradient and optimizer state.</source>
        <translation>모든 가중치를 학습하므로 각각에 그래디언트와 옵티마이저 상태가 필요합니다.</translation>
    </message>
    <message>
        <source>This network is always trained in full.</source>
        <translation>이 신경망은 전체 학습만 지원합니다.</translation>
    </message>
    <message>
        <source>Trainer</source>
        <translation>트레이너</translation>
    </message>
    <message>
        <source>Not specified</source>
        <translation>지정 안 함</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>설정 안 함</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>토큰 수</translation>
    </message>
    <message>
        <source>The size of the data in tokens, each about three quarters of an English word. Give tokens, samples or steps.</source>
        <translation>토큰 단위의 데이터 크기입니다. 토큰 하나는 영어 단어의 약 4분의 3입니다. 토큰, 샘플, 스텝 중 하나로 지정하세요.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>샘플 수</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>스텝 수</translation>
    </message>
    <message>
        <source>The length of the run in optimizer steps, in place of tokens or samples.</source>
        <translation>토큰이나 샘플 대신 옵티마이저 스텝 수로 정한 실행 규모입니다.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>에포크</translation>
    </message>
    <message>
        <source>How many times the run goes through the data.</source>
        <translation>데이터를 반복해서 학습하는 횟수입니다.</translation>
    </message>
    <message>
        <source>All samples are of the full length, so none needs padding.</source>
        <translation>모든 샘플이 최대 길이여서 패딩이 필요 없습니다.</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>마이크로 배치</translation>
    </message>
    <message>
        <source>Sequence length</source>
        <translation>시퀀스 길이</translation>
    </message>
    <message>
        <source>Gradient accumulation</source>
        <translation>그래디언트 누적</translation>
    </message>
    <message>
        <source>How many micro-batches are added up before each optimizer step. It gives a larger batch in the same memory.</source>
        <translation>옵티마이저 스텝 전에 그래디언트를 누적할 마이크로 배치의 수입니다. 같은 메모리로 더 큰 배치를 만듭니다.</translation>
    </message>
    <message>
        <source>Average length</source>
        <translation>평균 길이</translation>
    </message>
    <message>
        <source>The mean length of a sample in tokens, when samples are shorter than the longest.</source>
        <translation>샘플이 최대 길이보다 짧을 때의 평균 토큰 수입니다.</translation>
    </message>
    <message>
        <source>Full length</source>
        <translation>최대 길이</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>패딩</translation>
    </message>
    <message>
        <source>How short samples fill a batch. Padding takes time but teaches the model nothing.</source>
        <translation>짧은 샘플로 배치를 채우는 방식입니다. 패딩은 시간만 들 뿐 학습에는 도움이 되지 않습니다.</translation>
    </message>
    <message>
        <source>Each sample is padded to the longest of its batch.</source>
        <translation>각 샘플을 그 배치에서 가장 긴 샘플에 맞춰 패딩합니다.</translation>
    </message>
    <message>
        <source>To full length</source>
        <translation>최대 길이까지</translation>
    </message>
    <message>
        <source>Each sample is padded to the sequence length.</source>
        <translation>각 샘플을 시퀀스 길이에 맞춰 패딩합니다.</translation>
    </message>
    <message>
        <source>LoRA rank</source>
        <translation>LoRA 랭크</translation>
    </message>
    <message>
        <source>The inner width of each adapter. A higher rank trains more weights.</source>
        <translation>각 어댑터의 내부 너비입니다. 랭크가 높을수록 더 많은 가중치를 학습합니다.</translation>
    </message>
    <message>
        <source>LoRA targets</source>
        <translation>LoRA 대상</translation>
    </message>
    <message>
        <source>Input rate</source>
        <translation>입력 속도</translation>
    </message>
    <message>
        <source>How fast the data loader delivers samples to each device. If it is too slow, the device waits.</source>
        <translation>데이터 로더가 각 장치에 샘플을 공급하는 속도입니다. 너무 느리면 장치가 기다립니다.</translation>
    </message>
    <message>
        <source>Sample size</source>
        <translation>샘플당 바이트</translation>
    </message>
    <message>
        <source>The bytes that the data loader reads for one sample.</source>
        <translation>데이터 로더가 샘플 하나에 읽는 바이트 수입니다.</translation>
    </message>
    <message>
        <source>By model</source>
        <translation>모델에 따름</translation>
    </message>
    <message>
        <source>The input rate is unlimited.</source>
        <translation>입력 속도가 무제한입니다.</translation>
    </message>
    <message>
        <source>This model reads no text.</source>
        <translation>이 모델은 텍스트를 읽지 않습니다.</translation>
    </message>
    <message>
        <source>Full training has no adapters and no frozen weights.</source>
        <translation>전체 학습에는 어댑터와 동결 가중치가 없습니다.</translation>
    </message>
    <message>
        <source>{0} is in bits. Give bytes a second, such as GB/s with a capital B: divide by 8.</source>
        <translation>{0}: 비트 단위입니다. 8로 나누어 대문자 B의 GB/s처럼 초당 바이트로 입력하세요.</translation>
    </message>
    <message>
        <source>{0}: {1} is not allowed; the nearest is {2}. {3}</source>
        <translation>{0}: {1} 값은 허용되지 않습니다. 가장 비슷한 값은 {2}입니다. {3}</translation>
    </message>
    <message>
        <source>{0}: {1} may mean {2} or {3}. Write the one you mean.</source>
        <translation>{0}: {1} 값은 {2} 또는 {3}일 수 있습니다. 의도한 값을 쓰세요.</translation>
    </message>
    <message>
        <source>Use true or false.</source>
        <translation>true 또는 false를 쓰세요.</translation>
    </message>
    <message>
        <source>Use a whole number from {0} to {1}.</source>
        <translation>{0}부터 {1}까지의 정수를 쓰세요.</translation>
    </message>
    <message>
        <source>Use a number from {0} to {1}.</source>
        <translation>{0}부터 {1}까지의 숫자를 쓰세요.</translation>
    </message>
    <message>
        <source>Use one of {0}.</source>
        <translation>{0} 중 하나를 쓰세요.</translation>
    </message>
    <message>
        <source>Use one or more of {0}.</source>
        <translation>{0} 중 하나 이상을 쓰세요.</translation>
    </message>
    <message>
        <source>Use none, or any of {0}.</source>
        <translation>none을 쓰거나 {0} 중에서 고르세요.</translation>
    </message>
    <message>
        <source>Use text in quotes.</source>
        <translation>따옴표로 묶은 텍스트를 쓰세요.</translation>
    </message>
    <message>
        <source>{0}: {1} is not allowed. {2}</source>
        <translation>{0}: {1} 값은 허용되지 않습니다. {2}</translation>
    </message>
    <message>
        <source>On</source>
        <translation>켬</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끔</translation>
    </message>
    <message>
        <source>Unknown key {0}. The nearest valid key is {1}. The keys at that level are {2}.</source>
        <translation>알 수 없는 키: {0}. 가장 비슷한 키는 {1}입니다. 같은 수준의 키: {2}.</translation>
    </message>
    <message>
        <source>By hardware</source>
        <translation>하드웨어에 따름</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>가정값</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>알 수 없음</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>사용자 수</translation>
    </message>
    <message>
        <source>How many people share this machine equally. It sets the three shares below.</source>
        <translation>이 장비를 똑같이 나눠 쓰는 사람 수입니다. 아래의 세 배분율을 함께 정합니다.</translation>
    </message>
    <message>
        <source>Unequal</source>
        <translation>균등하지 않음</translation>
    </message>
    <message>
        <source>{0} is a place, which belongs in training.offload_to (host or nvme). Name here what goes there: optimizer, weights, gradients or activations.</source>
        <translation>{0} 값은 위치이므로 training.offload_to(host 또는 nvme)에 지정합니다. 여기에는 그곳으로 보낼 대상을 적으세요: optimizer, weights, gradients, activations.</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>플랫폼</translation>
    </message>
    <message>
        <source>Whose kernels run on the device. It decides which attention kernels and trainers are available.</source>
        <translation>장치에서 실행되는 커널의 종류입니다. 쓸 수 있는 어텐션 커널과 트레이너가 이에 따라 정해집니다.</translation>
    </message>
    <message>
        <source>CUDA, before Ampere</source>
        <translation>CUDA(Ampere 이전)</translation>
    </message>
    <message>
        <source>Peer link joins</source>
        <translation>피어 링크로 잇는 장치 수</translation>
    </message>
    <message>
        <source>How many devices the peer link joins. An NVLink bridge joins two; more talk over the host link.</source>
        <translation>피어 링크가 잇는 장치 수입니다. NVLink 브리지는 두 대를 잇고, 그보다 많으면 호스트 링크로 통신합니다.</translation>
    </message>
    <message>
        <source>Whole node</source>
        <translation>노드 전체</translation>
    </message>
    <message>
        <source>This device has no peer link.</source>
        <translation>이 장치에는 피어 링크가 없습니다.</translation>
    </message>
    <message>
        <source>Adapters on experts</source>
        <translation>전문가에 어댑터 적용</translation>
    </message>
    <message>
        <source>Whether the targets in the MLP also reach each routed expert.</source>
        <translation>MLP의 LoRA 대상을 라우팅되는 각 전문가에도 적용할지 정합니다.</translation>
    </message>
    <message>
        <source>LoRA dropout</source>
        <translation>LoRA 드롭아웃</translation>
    </message>
    <message>
        <source>The share of an adapter&apos;s inputs that is zeroed at random. Any share above none costs the same: each adapter copies its input.</source>
        <translation>어댑터 입력 중 무작위로 0으로 만드는 비율입니다. 어댑터마다 입력을 복사하므로 0보다 크기만 하면 비용은 같습니다.</translation>
    </message>
    <message>
        <source>Also train</source>
        <translation>함께 학습</translation>
    </message>
    <message>
        <source>What is trained in full beside the adapters, as when tokens are added to the vocabulary.</source>
        <translation>어휘에 토큰을 추가할 때처럼 어댑터와 함께 통째로 학습하는 부분입니다.</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>임베딩</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>헤드</translation>
    </message>
    <message>
        <source>torch.compile, or Liger&apos;s kernels alone.</source>
        <translation>torch.compile 또는 Liger 커널만 쓰는 경우입니다.</translation>
    </message>
    <message>
        <source>Hand-written kernels for norms, activations and adapters, as in Unsloth.</source>
        <translation>Unsloth처럼 정규화, 활성화 함수, 어댑터에 직접 작성한 커널을 씁니다.</translation>
    </message>
    <message>
        <source>Masked SDPA</source>
        <translation>마스크 SDPA</translation>
    </message>
    <message>
        <source>PyTorch&apos;s kernel for padded batches. It computes even the scores that the mask hides.</source>
        <translation>패딩된 배치에 쓰는 PyTorch 커널입니다. 마스크가 가리는 점수까지 계산합니다.</translation>
    </message>
    <message>
        <source>Expert kernel</source>
        <translation>전문가 커널</translation>
    </message>
    <message>
        <source>How the matmuls of a layer&apos;s experts are launched.</source>
        <translation>한 층에 있는 전문가의 행렬 곱을 실행하는 방식입니다.</translation>
    </message>
    <message>
        <source>Grouped</source>
        <translation>묶음</translation>
    </message>
    <message>
        <source>One matmul for all experts.</source>
        <translation>모든 전문가를 행렬 곱 한 번으로 처리합니다.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>반복문</translation>
    </message>
    <message>
        <source>Python goes through the experts one by one.</source>
        <translation>Python이 전문가를 하나씩 처리합니다.</translation>
    </message>
    <message>
        <source>Optimizer kernel</source>
        <translation>옵티마이저 커널</translation>
    </message>
    <message>
        <source>A fused optimizer reads and writes its tensors once. An unfused one takes about three times the bytes, and a temporary copy.</source>
        <translation>융합 옵티마이저는 텐서를 한 번만 읽고 씁니다. 융합하지 않으면 바이트가 약 세 배이고 임시 사본도 필요합니다.</translation>
    </message>
    <message>
        <source>Fused, but between the two with eager kernels.</source>
        <translation>융합으로 보되, Eager 커널에서는 융합과 비융합의 중간으로 계산합니다.</translation>
    </message>
    <message>
        <source>Unfused</source>
        <translation>비융합</translation>
    </message>
    <message>
        <source>This optimizer is always one kernel.</source>
        <translation>이 옵티마이저는 언제나 커널 하나입니다.</translation>
    </message>
    <message>
        <source>About half a byte a weight, for the experts alone, as in gpt-oss.</source>
        <translation>gpt-oss처럼 전문가만 가중치당 약 0.5바이트입니다.</translation>
    </message>
    <message>
        <source>The frozen weights are not quantized.</source>
        <translation>동결 가중치가 양자화되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Quantize experts</source>
        <translation>전문가 양자화</translation>
    </message>
    <message>
        <source>Whether the routed experts are quantized too. Under Transformers, bitsandbytes leaves them in BF16.</source>
        <translation>라우팅되는 전문가도 양자화할지 여부입니다. Transformers에서 bitsandbytes는 전문가를 BF16으로 둡니다.</translation>
    </message>
    <message>
        <source>Double quantization</source>
        <translation>이중 양자화</translation>
    </message>
    <message>
        <source>NF4&apos;s scales are quantized too, which saves a twelfth of its bytes.</source>
        <translation>NF4의 스케일도 양자화해 바이트를 12분의 1 줄입니다.</translation>
    </message>
    <message>
        <source>This applies to frozen weights in NF4.</source>
        <translation>NF4 동결 가중치에만 적용됩니다.</translation>
    </message>
    <message>
        <source>FP32 upcast</source>
        <translation>FP32 업캐스트</translation>
    </message>
    <message>
        <source>PEFT&apos;s prepare_model_for_kbit_training: the weights that are not quantized, and the activations between matmuls, become FP32.</source>
        <translation>PEFT의 prepare_model_for_kbit_training입니다. 양자화하지 않은 가중치와 행렬 곱 사이의 활성값이 FP32가 됩니다.</translation>
    </message>
    <message>
        <source>FP32 gradients</source>
        <translation>FP32 그래디언트</translation>
    </message>
    <message>
        <source>Gradients are summed and exchanged in FP32, as in Megatron.</source>
        <translation>Megatron처럼 그래디언트를 FP32로 더하고 교환합니다.</translation>
    </message>
    <message>
        <source>This applies to mixed states.</source>
        <translation>혼합 상태 형식에만 적용됩니다.</translation>
    </message>
    <message>
        <source>Padding-free</source>
        <translation>패딩 없음</translation>
    </message>
    <message>
        <source>The samples of a batch are joined, so nothing is wasted.</source>
        <translation>한 배치의 샘플을 이어 붙여 낭비가 없습니다.</translation>
    </message>
    <message>
        <source>Packed into rows</source>
        <translation>행 단위 패킹</translation>
    </message>
    <message>
        <source>Samples fill whole rows of the sequence length, and the micro-batch counts rows. Trainers call this packing.</source>
        <translation>샘플로 시퀀스 길이만큼의 행을 가득 채우고, 마이크로 배치는 행의 수가 됩니다. 트레이너에서는 이를 패킹이라고 합니다.</translation>
    </message>
    <message>
        <source>The software that runs the job. Choosing one brings its defaults, such as kernels, checkpointing and padding, and advice in its own words.</source>
        <translation>작업을 실행하는 소프트웨어입니다. 고르면 커널, 체크포인팅, 패딩 등이 그 기본값으로 바뀌고, 제안도 그 트레이너의 설정 이름으로 나옵니다.</translation>
    </message>
    <message>
        <source>To the longest</source>
        <translation>가장 긴 샘플에 맞춤</translation>
    </message>
    <message>
        <source>{0} may be in bits or in bytes. Give bytes a second, such as GB/s with a capital B: divide bits by 8.</source>
        <translation>{0}: 비트인지 바이트인지 모호합니다. GB/s처럼 대문자 B를 써서 초당 바이트로 지정하세요. 비트는 8로 나눕니다.</translation>
    </message>
    <message>
        <source>Unknown key {0}. Here that setting is {1}.</source>
        <translation>알 수 없는 키 {0}. 여기서는 이 설정의 이름이 {1}입니다.</translation>
    </message>
    <message>
        <source>This model has no delta-net or Mamba layers.</source>
        <translation>이 모델에는 델타 넷이나 Mamba 층이 없습니다.</translation>
    </message>
    <message>
        <source>Expert parallel</source>
        <translation>전문가 병렬</translation>
    </message>
    <message>
        <source>Over how many devices each layer&apos;s experts are spread. Every token travels to its experts and back.</source>
        <translation>층마다 전문가를 몇 대의 장치에 나누어 둘지 정합니다. 토큰은 배정된 전문가가 있는 장치로 전송되었다가 돌아옵니다.</translation>
    </message>
    <message>
        <source>Context parallel</source>
        <translation>컨텍스트 병렬</translation>
    </message>
    <message>
        <source>Over how many devices each sample&apos;s tokens are divided, so that long ones fit. Keys and values travel round those devices.</source>
        <translation>긴 샘플도 메모리에 들어가도록 샘플의 토큰을 몇 대의 장치에 나눌지 정합니다. 키와 값이 그 장치들을 차례로 순환합니다.</translation>
    </message>
    <message>
        <source>Only adapters on grouped experts that are not quantized can be merged.</source>
        <translation>양자화하지 않고 묶어서 실행하는 전문가의 어댑터만 병합할 수 있습니다.</translation>
    </message>
    <message>
        <source>The matrices that get an adapter: q, k, v and o in attention; gate, up and down in the MLP; other for the rest, such as the matrices around a scan.</source>
        <translation>어댑터를 붙일 행렬입니다. 어텐션의 q, k, v, o와 MLP의 gate, up, down이 있고, other는 스캔 앞뒤의 행렬 같은 나머지입니다.</translation>
    </message>
    <message>
        <source>Expert adapters</source>
        <translation>전문가 어댑터</translation>
    </message>
    <message>
        <source>How the adapters of the routed experts are applied.</source>
        <translation>라우팅되는 전문가의 어댑터를 적용하는 방식입니다.</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>병합</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>토큰별</translation>
    </message>
    <message>
        <source>Applied to the tokens that each expert gets.</source>
        <translation>전문가마다 받은 토큰에만 적용합니다.</translation>
    </message>
    <message>
        <source>The number of weights. Changing it gives a Llama-like model of that size, or scales a model that has several kinds of layer.</source>
        <translation>가중치의 개수입니다. 바꾸면 그 크기의 Llama형 모델이 되고, 층 종류가 여럿인 모델은 그 크기로 조정됩니다.</translation>
    </message>
    <message>
        <source>This model&apos;s blocks have no MLP.</source>
        <translation>이 모델의 블록에는 MLP가 없습니다.</translation>
    </message>
    <message>
        <source>The number of blocks, one after the other. Where they are of several kinds, each kind keeps its share.</source>
        <translation>차례로 이어지는 블록의 수입니다. 종류가 여럿이면 종류별 비율은 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Scan heads</source>
        <translation>스캔 헤드</translation>
    </message>
    <message>
        <source>How many states a delta-net or Mamba layer carries side by side. They set its width.</source>
        <translation>델타 넷이나 Mamba 층이 병렬로 유지하는 상태의 수입니다. 층의 너비를 정합니다.</translation>
    </message>
    <message>
        <source>Scan kernel</source>
        <translation>스캔 커널</translation>
    </message>
    <message>
        <source>flash-linear-attention or mamba-ssm is installed.</source>
        <translation>flash-linear-attention이나 mamba-ssm이 설치되어 있습니다.</translation>
    </message>
    <message>
        <source>Plain PyTorch</source>
        <translation>기본 PyTorch</translation>
    </message>
    <message>
        <source>The log says that the fast path is not available.</source>
        <translation>로그에 빠른 경로(fast path)를 쓸 수 없다고 나옵니다.</translation>
    </message>
    <message>
        <source>Takes the time of merging, but its memory only with eager kernels.</source>
        <translation>병합 시간은 항상 반영하고, 병합에 드는 메모리는 Eager 커널일 때만 반영합니다.</translation>
    </message>
    <message>
        <source>Added into every expert&apos;s weights on each pass, as PEFT does. Without checkpointing, that doubles their memory.</source>
        <translation>PEFT처럼 패스마다 모든 전문가의 가중치에 더합니다. 체크포인팅이 없으면 전문가의 메모리가 두 배가 됩니다.</translation>
    </message>
    <message>
        <source>Delta-net and Mamba layers need a package of their own. Without it, transformers falls back on plain PyTorch: several times slower for a delta net, and far more for Mamba.</source>
        <translation>델타 넷과 Mamba 층에는 별도의 패키지가 필요합니다. 없으면 transformers가 기본 PyTorch로 실행하여, 델타 넷은 몇 배, Mamba는 그보다 훨씬 더 느려집니다.</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>엔진</translation>
    </message>
    <message>
        <source>The software that generates. Transformers launches every kernel from Python, which leaves a fast GPU waiting; the others do not.</source>
        <translation>생성을 맡는 소프트웨어입니다. Transformers는 커널을 하나하나 Python에서 호출하므로 GPU가 빠르면 대기가 생깁니다. 다른 엔진은 그렇지 않습니다.</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>The sequences that each copy of the model generates at once, such as one for each user. They share each reading of the weights, but each has a cache of its own.</source>
        <translation>모델 복제본 하나가 한꺼번에 생성하는 시퀀스 수입니다. 예를 들어 사용자마다 하나씩입니다. 한 번 읽은 가중치는 함께 쓰지만 캐시는 저마다 따로 둡니다.</translation>
    </message>
    <message>
        <source>Prompt length</source>
        <translation>프롬프트 길이</translation>
    </message>
    <message>
        <source>The tokens that are read, all at once, before the first is generated. That is the prefill.</source>
        <translation>첫 토큰을 생성하기 전에 한꺼번에 읽는 토큰 수입니다. 이 단계가 프리필입니다.</translation>
    </message>
    <message>
        <source>Output length</source>
        <translation>출력 길이</translation>
    </message>
    <message>
        <source>The tokens that an average sequence generates, one after the other. That is the decode.</source>
        <translation>시퀀스 하나가 차례로 생성하는 평균 토큰 수입니다. 이 단계가 디코드입니다.</translation>
    </message>
    <message>
        <source>Longest output</source>
        <translation>가장 긴 출력</translation>
    </message>
    <message>
        <source>A batch lasts until its longest sequence ends. In GRPO that is usually the cap on completions.</source>
        <translation>배치는 가장 긴 시퀀스가 끝나야 끝납니다. GRPO에서는 보통 응답 길이의 상한입니다.</translation>
    </message>
    <message>
        <source>All alike</source>
        <translation>모두 같음</translation>
    </message>
    <message>
        <source>Cached context</source>
        <translation>캐시된 컨텍스트</translation>
    </message>
    <message>
        <source>The tokens that are in the cache before the prompt, such as the earlier turns of a chat.</source>
        <translation>대화의 앞부분처럼, 프롬프트 전에 이미 캐시에 있는 토큰 수입니다.</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>요청 수</translation>
    </message>
    <message>
        <source>The sequences of the whole run, which go through a batch at a time.</source>
        <translation>처리할 시퀀스의 총수입니다. 배치 단위로 차례로 처리합니다.</translation>
    </message>
    <message>
        <source>One batch</source>
        <translation>배치 하나</translation>
    </message>
    <message>
        <source>Engine&apos;s weights</source>
        <translation>엔진 가중치</translation>
    </message>
    <message>
        <source>How the engine stores the weights. Each new token reads them all, so half the bytes take about half the time.</source>
        <translation>엔진이 가중치를 저장하는 형식입니다. 새 토큰마다 가중치를 모두 읽으므로, 바이트가 절반이면 시간도 절반쯤 됩니다.</translation>
    </message>
    <message>
        <source>As the model</source>
        <translation>모델과 같음</translation>
    </message>
    <message>
        <source>As in the checkpoint or, in GRPO, as the trainer has them.</source>
        <translation>체크포인트의 형식을 따르고, GRPO에서는 트레이너의 형식을 따릅니다.</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>KV 캐시</translation>
    </message>
    <message>
        <source>The format of the keys and values of earlier tokens. Each new token reads them all, which matters with long texts and large batches.</source>
        <translation>이전 토큰의 키와 값을 저장하는 형식입니다. 새 토큰마다 모두 읽으므로, 텍스트가 길고 배치가 클 때 중요합니다.</translation>
    </message>
    <message>
        <source>{0} is not modelled. The jobs are supervised, generation, dpo and grpo.</source>
        <translation>지원하지 않는 작업입니다: {0}. 작업은 supervised, generation, dpo, grpo 중 하나입니다.</translation>
    </message>
    <message>
        <source>This engine runs within the trainer.</source>
        <translation>이 엔진은 트레이너 안에서 실행됩니다.</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>작업</translation>
    </message>
    <message>
        <source>What is done with the model. The other settings, the charts and the advice follow it.</source>
        <translation>모델로 수행할 작업의 종류입니다. 다른 설정, 차트, 제안이 이에 맞게 바뀝니다.</translation>
    </message>
    <message>
        <source>Supervised</source>
        <translation>지도 학습</translation>
    </message>
    <message>
        <source>Fine-tuning or pretraining on given samples.</source>
        <translation>주어진 샘플로 하는 파인튜닝이나 사전 학습입니다.</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>생성</translation>
    </message>
    <message>
        <source>Inference: the model reads prompts, and writes one token at a time.</source>
        <translation>추론입니다. 모델이 프롬프트를 읽고 토큰을 하나씩 생성합니다.</translation>
    </message>
    <message>
        <source>Training on pairs of a better and a worse answer.</source>
        <translation>더 나은 응답과 그보다 못한 응답의 쌍으로 학습합니다.</translation>
    </message>
    <message>
        <source>Reinforcement learning: the model generates answers, and is trained on them.</source>
        <translation>강화 학습입니다. 모델이 응답을 생성하고, 그 응답으로 학습합니다.</translation>
    </message>
    <message>
        <source>Group size</source>
        <translation>그룹 크기</translation>
    </message>
    <message>
        <source>How many completions GRPO generates for each prompt. Most engines then read that prompt only once.</source>
        <translation>GRPO가 프롬프트마다 생성하는 응답 수입니다. 대부분의 엔진은 그 프롬프트를 한 번만 읽습니다.</translation>
    </message>
    <message>
        <source>Reference model</source>
        <translation>참조 모델</translation>
    </message>
    <message>
        <source>The model as it was before training also scores every sample. With LoRA that is the same weights; otherwise it is a second copy.</source>
        <translation>학습 전의 모델도 모든 샘플의 점수를 계산합니다. LoRA에서는 같은 가중치를 쓰고, 그 밖에는 사본이 하나 더 필요합니다.</translation>
    </message>
    <message>
        <source>Rescore the rollout</source>
        <translation>롤아웃 점수 재계산</translation>
    </message>
    <message>
        <source>The trainer scores the completions once more without gradients, because an engine&apos;s numbers differ slightly from its own.</source>
        <translation>엔진의 수치가 트레이너와 조금 다르므로, 트레이너가 그래디언트 없이 응답의 점수를 한 번 더 계산합니다.</translation>
    </message>
    <message>
        <source>Engine&apos;s memory</source>
        <translation>엔진 메모리</translation>
    </message>
    <message>
        <source>The share of each device&apos;s memory that the engine keeps, even during training. Otherwise the two take turns, as in vLLM&apos;s sleep mode.</source>
        <translation>학습 중에도 엔진이 계속 차지하는 장치 메모리의 비율입니다. 정하지 않으면 vLLM의 슬립 모드처럼 둘이 번갈아 씁니다.</translation>
    </message>
    <message>
        <source>Takes turns</source>
        <translation>번갈아 사용</translation>
    </message>
    <message>
        <source>Shared weights</source>
        <translation>가중치 공유</translation>
    </message>
    <message>
        <source>The engine runs on the trainer&apos;s weights, as in Unsloth. Otherwise it has a copy, which is renewed on every step.</source>
        <translation>Unsloth처럼 엔진이 트레이너의 가중치를 그대로 씁니다. 그렇지 않으면 사본을 두고 스텝마다 업데이트합니다.</translation>
    </message>
    <message>
        <source>The neural network that is trained, or that generates.</source>
        <translation>학습하거나 생성에 쓸 신경망입니다.</translation>
    </message>
    <message>
        <source>The samples that a device trains on at once: pairs in DPO, and completions in GRPO. More of them share each reading of the weights, but take more memory.</source>
        <translation>장치가 한꺼번에 학습하는 샘플 수입니다. DPO에서는 쌍을, GRPO에서는 응답을 셉니다. 많을수록 한 번 읽은 가중치를 더 많이 재사용하지만 메모리도 더 차지합니다.</translation>
    </message>
    <message>
        <source>The longest sample, in tokens; in DPO, one side of a pair with its prompt. It sets the memory peak.</source>
        <translation>가장 긴 샘플의 토큰 수입니다. DPO에서는 프롬프트를 포함한 한쪽 응답의 길이입니다. 최대 메모리 사용량을 정합니다.</translation>
    </message>
    <message>
        <source>The GPU or computer that runs the job.</source>
        <translation>작업을 실행하는 GPU나 컴퓨터입니다.</translation>
    </message>
    <message>
        <source>It belongs to another job.</source>
        <translation>다른 종류의 작업에 쓰는 설정입니다.</translation>
    </message>
    <message>
        <source>You own these devices already, so they cost only electricity.</source>
        <translation>이미 보유한 장치라 전기 요금만 듭니다.</translation>
    </message>
    <message>
        <source>A rented device costs its rent. Set “Buy or rent” to Buy to cost it as your own.</source>
        <translation>임대한 장치는 임대료로 계산합니다. 내 장치로 계산하려면 “구매/임대”를 구매로 바꾸세요.</translation>
    </message>
    <message>
        <source>These devices are bought. Set “Buy or rent” to Rent to use this price.</source>
        <translation>구매하는 장치입니다. 이 가격을 쓰려면 “구매/임대”를 임대로 바꾸세요.</translation>
    </message>
    <message>
        <source>The rent includes the electricity.</source>
        <translation>전기 요금은 임대료에 포함됩니다.</translation>
    </message>
    <message>
        <source>Buy or rent</source>
        <translation>구매/임대</translation>
    </message>
    <message>
        <source>How you pay for the devices that you do not own yet.</source>
        <translation>아직 보유하지 않은 장치의 비용을 치르는 방식입니다.</translation>
    </message>
    <message>
        <source>Rent if offered</source>
        <translation>가능하면 임대</translation>
    </message>
    <message>
        <source>Rent a device that has a rental price, and buy any other.</source>
        <translation>임대 가격이 있는 장치는 임대하고, 나머지는 구매합니다.</translation>
    </message>
    <message>
        <source>Devices owned</source>
        <translation>보유한 장치 수</translation>
    </message>
    <message>
        <source>How many of the devices you own already. They cost only their electricity.</source>
        <translation>이미 보유한 장치의 수입니다. 이 장치에는 전기 요금만 듭니다.</translation>
    </message>
    <message>
        <source>Runs a month</source>
        <translation>월 실행 횟수</translation>
    </message>
    <message>
        <source>How often you would run this job. The fewer the runs, the more of a purchase each one pays.</source>
        <translation>이 작업을 실행하는 빈도입니다. 적게 실행할수록 1회당 구매비 상각분이 커집니다.</translation>
    </message>
    <message>
        <source>Nonstop</source>
        <translation>상시 가동</translation>
    </message>
    <message>
        <source>What one device is assumed to cost. The runs of its lifetime share that.</source>
        <translation>장치 한 대의 가격(가정값)입니다. 수명 동안의 실행 횟수로 나누어 상각합니다.</translation>
    </message>
    <message>
        <source>The years over which the purchase price is spread.</source>
        <translation>구매 가격을 상각하는 기간(년)입니다.</translation>
    </message>
    <message>
        <source>Which weights are trained, and whether the others are quantized. Their format is Frozen weights, under Precision.</source>
        <translation>어떤 가중치를 학습하고, 나머지를 양자화할지 정합니다. 형식은 정밀도의 동결 가중치에서 고릅니다.</translation>
    </message>
    <message>
        <source>LoRA on frozen weights that are quantized, usually to four bits: far less memory.</source>
        <translation>동결 가중치를 대개 4비트로 양자화한 LoRA입니다. 메모리가 훨씬 적게 듭니다.</translation>
    </message>
    <message>
        <source>Samples (pairs)</source>
        <translation>샘플 수(쌍)</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>응답 수</translation>
    </message>
    <message>
        <source>Micro-batch (pairs)</source>
        <translation>마이크로 배치(쌍)</translation>
    </message>
    <message>
        <source>Unit of the run&apos;s length</source>
        <translation>실행 규모의 단위</translation>
    </message>
    <message>
        <source>Give the length of the run in the unit that you know. Changing the unit keeps the run as long as it is.</source>
        <translation>실행 규모를 알고 있는 단위로 입력하세요. 단위를 바꿔도 실행 규모는 그대로입니다.</translation>
    </message>
    <message>
        <source>The size of the data in texts, images or rows: pairs in DPO, and completions in GRPO. A model that reads no text takes a million unless you say.</source>
        <translation>텍스트, 이미지 또는 행으로 센 데이터 크기입니다. DPO에서는 쌍, GRPO에서는 응답의 수입니다. 텍스트를 읽지 않는 모델은 따로 정하지 않으면 100만 개입니다.</translation>
    </message>
</context>
<context>
    <name>text</name>
    <message>
        <source>The UTF-16 text holds a damaged character.</source>
        <translation>UTF-16 텍스트에 손상된 문자가 있습니다.</translation>
    </message>
</context>
<context>
    <name>units</name>
    <message>
        <source>1 year</source>
        <translation>1년</translation>
    </message>
    <message>
        <source>{0} years</source>
        <translation>{0}년</translation>
    </message>
    <message>
        <source>{0} ns</source>
        <translation>{0} ns</translation>
    </message>
    <message>
        <source>{0} µs</source>
        <translation>{0} µs</translation>
    </message>
    <message>
        <source>{0} ms</source>
        <translation>{0} ms</translation>
    </message>
    <message>
        <source>{0} s</source>
        <translation>{0}초</translation>
    </message>
    <message>
        <source>{0} min</source>
        <translation>{0}분</translation>
    </message>
    <message>
        <source>{0} h</source>
        <translation>{0}시간</translation>
    </message>
    <message>
        <source>{0} days</source>
        <translation>{0}일</translation>
    </message>
    <message>
        <source>{0} FLOP/byte</source>
        <translation>{0} FLOP/바이트</translation>
    </message>
    <message>
        <source>{0}x</source>
        <translation>{0}배</translation>
    </message>
    <message>
        <source>{0} months</source>
        <translation>{0}개월</translation>
    </message>
</context>
</TS>
